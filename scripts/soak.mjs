// `npm run soak -- [RUNS] [EXAMPLE…]`: every run of an example must give the same report, and leave nothing behind.
// It finds processes through /proc, so it needs Linux.
import { deepStrictEqual } from 'node:assert';
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Checks the plugin in `dir` so many times, and gives the one report. Throws at the first run that differs or litters. */
export async function soak(
  dir,
  runs,
  { cli = join(root, process.env.PLUGIN_GATE_BUILD ?? 'dist', 'cli.js'), env = process.env } = {},
) {
  const temporary = realpathSync(mkdtempSync(join(tmpdir(), 'soak-')));
  const options = { cwd: dir, env: { ...env, TMPDIR: temporary }, extendEnv: false, reject: false };
  let first;
  try {
    for (let run = 1; run <= runs; run++) {
      const { exitCode, stdout, stderr } = await execa(process.execPath, [cli, 'check', '--drill', '--json'], options);
      if (exitCode !== 0) throw new Error(`run ${run} exited with ${exitCode}:\n${stderr}\n${stdout}`);
      const outcome = {
        report: JSON.parse(stdout, (key, value) => (key === 'durationMs' ? undefined : value)),
        files: filesIn(dir),
        processes: processesUsing(temporary),
        mounts: readFileSync('/proc/self/mountinfo', 'utf8')
          .split('\n')
          .filter((line) => line.includes(temporary)),
        temporary: readdirSync(temporary),
      };
      // The first run may install the plugin's dependencies, so its files are those to keep to.
      first ??= { ...outcome, processes: [], mounts: [], temporary: [] };
      try {
        deepStrictEqual(outcome, first);
      } catch (error) {
        throw new Error(`run ${run} differs or left something: ${error.message}`);
      }
    }
    return first.report;
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}

function filesIn(dir) {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    if (entry.name === 'node_modules') return [];
    return entry.isDirectory() ? filesIn(path) : `${path} ${statSync(path).mtimeMs}`;
  });
}

/** The gate's own children inherit TMPDIR, and a plugin's have their home in it. */
function processesUsing(temporary) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const read = (name) => readFileSync(`/proc/${pid}/${name}`, 'latin1');
      return read('environ').includes(temporary) ? `${pid} ${read('cmdline').replaceAll('\0', ' ')}` : [];
    } catch {
      // It is no process, or has ended.
      return [];
    }
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [runs = '100', ...names] = process.argv.slice(2);
  if (!/^[1-9]\d*$/.test(runs)) throw new Error('usage: npm run soak -- [RUNS] [EXAMPLE…]');
  for (const name of names.length > 0 ? names : readdirSync(join(root, 'examples'))) {
    await soak(join(root, 'examples', name), Number(runs));
    console.log(`${name}: ${runs} runs, one report, no process, mount or temporary file left`);
  }
}
