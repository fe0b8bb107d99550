// Distributions of Kotoba tools. The rules that need the real package are in test/runner/kotoba.test.js.
const distribution = (dependencies) => ({
  'pyproject.toml': `[project]
name = "kotoba-companion-notes"
version = "1.0.0"
dependencies = [${dependencies}]

[project.entry-points."kotoba.tools"]
notes = "notes.find"
`,
});

export default [
  {
    rule: 'kotoba.floor',
    at: 'pyproject.toml:4:27',
    fails: distribution('"httpx", "kotoba-companion<2"'),
    passes: distribution('"httpx", "Kotoba_Companion[mcp] >= 0.10, <2"'),
  },
  {
    rule: 'kotoba.floor',
    at: 'pyproject.toml:4:1',
    fails: distribution('"kotoba-companion-extras>=1"'),
    passes: distribution('"kotoba-companion~=0.10.0"'),
  },
];
