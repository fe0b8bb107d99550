import { gate, write } from '../inputs.mjs';

export const size = 20;
export const title = (count) => `${count} hooks in Node.js and Python, on ${count * SAMPLES} events, with no trials`;

/** The stage gives each of these hooks a harmless command and a risky one. */
const SAMPLES = 2;
const EVENT = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'ls' } });
const SCRIPTS = [
  [
    'node',
    'mjs',
    `import { readFileSync } from 'node:fs';\nconsole.log(JSON.stringify({ systemMessage: JSON.parse(readFileSync(0)).tool_name }));\n`,
  ],
  ['python3', 'py', 'import json, sys\nprint(json.dumps({"systemMessage": json.load(sys.stdin)["tool_name"]}))\n'],
];

const scriptsOf = (count) =>
  Array.from({ length: count }, (_, index) => {
    const [program, ending, source] = SCRIPTS[index % SCRIPTS.length];
    return {
      file: `hooks/h${index}.${ending}`,
      command: `${program} "$CLAUDE_PLUGIN_ROOT/hooks/h${index}.${ending}"`,
      source,
    };
  });

export function ours(dir, count) {
  const scripts = scriptsOf(count);
  const hooks = {
    PreToolUse: [{ matcher: 'Bash', hooks: scripts.map(({ command }) => ({ type: 'command', command })) }],
  };
  write(dir, {
    '.claude-plugin/plugin.json': JSON.stringify({ name: 'notes' }),
    'hooks/hooks.json': JSON.stringify({ hooks }),
    ...Object.fromEntries(scripts.map(({ file, source }) => [file, source])),
  });
  // The bare hooks get only the samples, so this leaves out the trials too.
  return gate(['check', '--skip', 'trials'], new RegExp(`Ran ${count} of ${count} hooks: ${count} passed`));
}

export function peers(dir, count) {
  const runs = scriptsOf(count).flatMap(({ command }) => Array(SAMPLES).fill(`echo '${EVENT}' | sh -c '${command}'`));
  return [
    { ...gate(['check', '--skip', 'hooks'], /skipped +Hooks/), name: 'the same with `--skip hooks`', isRest: true },
    { ...gate(['check'], /hooks: \d+ passed/), name: 'the same with the trials' },
    {
      name: 'the hooks run bare, one after another',
      command: ['sh', '-ec', `export CLAUDE_PLUGIN_ROOT='${dir}'\n${runs.join('\n')}`],
      says: /systemMessage/,
      stageAtMost: 1.5,
    },
  ];
}
