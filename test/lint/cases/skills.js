const FILE = 'skills/a/SKILL.md';
const SCHEMAS = 'https://agent-plugins.org/schemas/1.0.0';
const about = { name: 'demo', version: '1.0.0', description: 'A demo.', author: { name: 'Demo' } };
const HOSTS = {
  claude: { '.claude-plugin/plugin.json': about },
  codex: { '.codex-plugin/plugin.json': about },
  portable: { 'plugin.json': { $schema: `${SCHEMAS}/plugin.schema.json`, ...about } },
  plain: {},
};
HOSTS.both = { ...HOSTS.claude, ...HOSTS.codex };

const skill = (fields, body = 'Do it.') => `---\n${fields}\n---\n${body}\n`;
const FIELDS = 'name: a\ndescription: Does a.';
const GOOD = skill(FIELDS);
const long = (length) => skill(`name: a\ndescription: ${'😀'.repeat(length)}`);

/** One fault in several hosts. `severities` says what each makes of it. */
const across = (rule, at, text, severities, { passes = GOOD, fixed } = {}) =>
  Object.entries(severities).map(([host, severity]) => ({
    rule,
    severity,
    at: `${FILE}:${at}`,
    fails: { ...HOSTS[host], [FILE]: text },
    passes: { ...HOSTS[host], [FILE]: passes },
    fixed: fixed && { [FILE]: fixed },
  }));

const utf16 = Buffer.from(`\ufeff${GOOD}`, 'utf16le');
const quoted = skill('name: a\ndescription: "Use when: asked"');
const examples = 'See `[x](references/x.md)` and [the report](report.md).\n```md\n[y](references/y.md)\n```';

export default [
  ...across('skill.frontmatter', '1:1', 'Do it.\n', {
    claude: 'warning',
    codex: 'error',
    both: 'error',
    plain: 'error',
  }),
  ...across('skill.frontmatter', '3:1', `\n\n${GOOD}`, { codex: 'error' }, { fixed: GOOD }),
  ...across('skill.frontmatter', '2:1', `# A\n${GOOD}`, { portable: 'error' }),
  ...across('skill.frontmatter', '2:1', skill('- name'), { claude: 'error' }),
  ...across('skill.name', '2:1', skill('description: Does a.'), { portable: 'error', plain: 'warning' }),
  ...across('skill.name', '2:7', skill('name: b\ndescription: Does a.'), { portable: 'error', plain: 'warning' }),
  ...across('skill.name', '2:7', skill('name: My A\ndescription: Does a.'), { portable: 'error' }),
  ...across(
    'skill.name',
    '2:7',
    skill(`name: ${'a'.repeat(65)}\ndescription: Does a.`),
    { codex: 'error', claude: 'warning' },
    { passes: skill('name: My A\ndescription: Does a.') },
  ),
  ...across('skill.description', '2:1', skill('name: a'), { codex: 'error', plain: 'error' }),
  ...across('skill.description', '2:1', skill('name: a'), { claude: 'warning' }, { passes: skill('description: ""') }),
  ...across('skill.description', '3:1', skill('name: a\ndescripton: Does a.'), { codex: 'error' }, { fixed: GOOD }),
  ...across(
    'skill.description-length',
    '3:14',
    long(1025),
    { claude: 'warning', codex: 'warning', portable: 'error', plain: 'error' },
    { passes: long(1024) },
  ),
  ...across(
    'file.syntax',
    '3:14',
    skill('name: a\ndescription: Use when: asked'),
    { both: 'warning', portable: 'error', plain: 'error' },
    { passes: quoted, fixed: quoted },
  ),
  ...across('file.syntax', '4:1', skill(`${FIELDS}\nname: a`), { claude: 'warning', codex: 'error' }),
  ...across('field.type', '3:14', skill('name: a\ndescription: [a]'), { claude: 'error' }),
  ...across('field.type', '4:11', skill(`${FIELDS}\nmetadata: mine`), { claude: 'warning', codex: 'error' }),
  ...across('field.value', '4:16', skill(`${FIELDS}\ncompatibility: ${'x'.repeat(501)}`), { portable: 'error' }),
  ...across(
    'field.unknown',
    '4:1',
    skill(`${FIELDS}\nuser-invokable: false`),
    { claude: 'warning' },
    { passes: skill(`${FIELDS}\nuser-invocable: false\nversion: 2`) },
  ),
  ...across('field.unknown', '4:1', skill(`${FIELDS}\nmodel: small`), { portable: 'warning' }),
  ...across('skill.encoding', '1:1', `\ufeff${GOOD}`, { codex: 'error', claude: 'warning' }, { fixed: GOOD }),
  ...across('skill.encoding', '1:1', utf16, { plain: 'warning' }, { fixed: GOOD }),
  ...across(
    'skill.link',
    '5:13',
    skill(FIELDS, 'See [guide](references/guide.md#top).'),
    { plain: 'warning' },
    { passes: skill(FIELDS, `${examples}\n[Again](./SKILL.md)`) },
  ),
  ...['codex', 'plain'].map((host) => ({
    rule: 'skill.filename',
    severity: 'error',
    at: 'skills/a/skill.md:1:1',
    fails: { ...HOSTS[host], 'skills/a/skill.md': GOOD },
    passes: { ...HOSTS[host], [FILE]: GOOD, 'docs/guides/skill.md': '# About skills\n' },
  })),
  {
    rule: 'name.duplicate',
    severity: 'warning',
    at: 'skills/b/SKILL.md:2:7',
    fails: { ...HOSTS.codex, [FILE]: GOOD, 'skills/b/SKILL.md': GOOD },
    passes: { ...HOSTS.codex, [FILE]: GOOD, 'skills/.old/SKILL.md': GOOD },
  },
];
