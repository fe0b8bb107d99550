// Runs a hook and sees which fields of its event it asks for, in Node.js, Bun or Python, and through jq.
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchDir } from '../../../system/cleanup.ts';
import { isFile, readIfExists } from '../../../util/files.ts';
import { PRELOAD_FILES } from '../preload.generated.ts';
import type { Sample } from '../samples/for-hook.ts';
import { type Trial, tryOn } from '../trial.ts';

/** No other JSON that a hook reads starts with this much of the event. */
const START_LENGTH = 100;
/** Stands first on PATH, and so finds the real jq in the rest of it. */
const JQ = `#!/bin/sh
input=$(cat)
case $input in "$PLUGIN_GATE_EVENT"*) printf '%s\\0' "$@" >> "$PLUGIN_GATE_NOTES/filters" ;; esac
PATH=\${PATH#*"$PLUGIN_GATE_NOTES":}
printf '%s\\n' "$input" | jq "$@"
`;
/** Runs the hook, and then keeps what that left unread of its stdin. */
const KEEP_UNREAD = ['sh', '-c', '"$@"; cat > "$PLUGIN_GATE_NOTES/unread"', 'sh'];
const JQ_PATH = /(?<![\w\])"?.$/])(\.[A-Za-z_]\w*\??)+/g;

export interface Reads {
  /** As paths, such as `tool_input` and `tool_input.command`. */
  fields: string[];
  /** It took nothing from its stdin. */
  ignoresEvent: boolean;
}

/** Being watched may change what a hook does, so nothing else of this run counts. */
export async function watchReads(trial: Trial, sample: Sample): Promise<Reads> {
  const scratch = scratchDir();
  const folder = scratch.path;
  const event = JSON.stringify(sample.event);
  // The hook can write here too, and a named pipe would never end.
  const readNotes = (name: string) => (isFile(join(folder, name)) && readIfExists(join(folder, name))) || '';
  try {
    for (const [name, code] of PRELOAD_FILES) writeFileSync(join(folder, name), code);
    if (!trial.installed.lacksProgram('jq')) writeFileSync(join(folder, 'jq'), JQ, { mode: 0o755 });
    const env = {
      PLUGIN_GATE_NOTES: folder,
      PLUGIN_GATE_EVENT: event.slice(0, START_LENGTH),
      NODE_OPTIONS: `--require "${folder}/node.cjs"`,
      BUN_OPTIONS: `--preload=${folder}/node.cjs`,
      PYTHONPATH: folder,
    };
    const changePath = (path: string) => `${folder}${delimiter}${path}`;
    await tryOn(trial, sample, { env, folder, changePath, launcher: KEEP_UNREAD });
    const fields = [...readNotes('fields').split('\n'), ...readNotes('filters').split('\0').flatMap(listJqFields)];
    return { fields: [...new Set(fields)].filter(Boolean), ignoresEvent: readNotes('unread').trim() === event };
  } finally {
    scratch.remove();
  }
}

/** After a pipe, a path no longer starts at the event. */
export function listJqFields(filter: string): string[] {
  const [first = ''] = filter.split('|', 1);
  return (first.match(JQ_PATH) ?? []).flatMap((path) => {
    const steps = path.replaceAll('?', '').split('.').slice(1);
    return steps.map((_, index) => steps.slice(0, index + 1).join('.'));
  });
}
