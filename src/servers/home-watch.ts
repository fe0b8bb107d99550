// What a contained server writes in its home, and the programs that it notes there, from one call to the next.
import { isUtf8 } from 'node:buffer';
import { closeSync, constants, fstatSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { orUndefined } from '../util/errors.ts';
import { listOf, tryJson } from '../util/json.ts';

const PROGRAMS = '.plugin-gate-programs';
/** Has the preload note the programs that are started. */
export const NOTES_PROGRAMS = { PLUGIN_GATE_PROGRAMS: `\${HOME}/${PROGRAMS}` };

const NOT_DATA = /^(\.cache|\.npm|\.git|node_modules|__pycache__|logs?)$|\.(log|lock|pid|tmp)$|-(wal|shm|journal)$/;
const MOST_ENTRIES = 2000;
const DEEPEST = 8;
const MOST_BYTES = 100_000;
/** The gate is outside the sandbox, so it must follow no link and wait on no pipe that the running server makes. */
const SAFELY = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

export interface HomeChanges {
  /** Each file that is new or changed, with its text, or what stands for it. A removed one has none. */
  files: [path: string, text: string | undefined][];
  programs: string[][];
}

interface Entry {
  /** Changes whenever the file is written. */
  stamp: string;
  text: string;
}

export class HomeWatch {
  readonly #home: string;
  #entries = new Map<string, Entry>();

  constructor(home: string) {
    this.#home = home;
  }

  /** Since the last time that this was called. */
  takeChanges(): HomeChanges {
    const before = this.#entries;
    const now = new Map<string, Entry>();
    visit(this.#home, [], before, now);
    this.#entries = now;
    const paths = [...new Set([...before.keys(), ...now.keys()])].filter((path) => path !== PROGRAMS).sort();
    const changed = paths.filter((path) => before.get(path)?.text !== now.get(path)?.text);
    const notes = now.get(PROGRAMS)?.text.slice(before.get(PROGRAMS)?.text.length) ?? '';
    const programs = notes.split('\n').map((line) => listOf(tryJson(line)).map(String));
    return {
      files: changed.map((path) => [path, now.get(path)?.text]),
      programs: programs.filter(({ length }) => length > 0),
    };
  }
}

/** `steps` lead from the home to `path`. */
function visit(path: string, steps: string[], before: Map<string, Entry>, now: Map<string, Entry>): void {
  const descriptor = now.size < MOST_ENTRIES ? orUndefined(() => openSync(path, SAFELY)) : undefined;
  if (descriptor === undefined) return;
  try {
    const stats = fstatSync(descriptor);
    const name = steps.join('/');
    if (stats.isDirectory() && steps.length < DEEPEST) {
      // This path stays with the open folder, whatever is put in its place.
      const folder = `/proc/self/fd/${descriptor}`;
      if (name) now.set(`${name}/`, { stamp: '', text: '(a folder)' });
      const names = (orUndefined(() => readdirSync(folder)) ?? []).filter((each) => !NOT_DATA.test(each));
      for (const each of names.sort()) visit(`${folder}/${each}`, [...steps, each], before, now);
    } else if (stats.isFile()) {
      const stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
      const known = before.get(name);
      // File times are coarse, so a small file is read again in any case.
      const isKnown = known?.stamp === stamp && stats.size > 4096;
      now.set(name, isKnown ? known : { stamp, text: readText(descriptor, stats.size) });
    }
  } finally {
    closeSync(descriptor);
  }
}

function readText(descriptor: number, size: number): string {
  const bytes = size <= MOST_BYTES ? readFileSync(descriptor) : undefined;
  if (!bytes) return '(a large file)';
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : '(a binary file)';
}
