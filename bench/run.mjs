// Runs each job beside its peers and at ten times its size, and prints a Markdown table. README.md here has the method.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { race } from './measure.mjs';
import { python } from './peers.mjs';

const JOBS = [
  'edit-typescript',
  'edit-python',
  'cases',
  'listing',
  'call',
  'smoke',
  'wrapper',
  'behaviour',
  'hangs',
  'hooks',
  'package',
  'skills',
  'recording',
  'recording-ascii',
  'traces',
  'replay',
  'copy',
  'monorepo',
  'changed',
  'compared',
  'side-by-side',
  'side-by-side-listing',
];
const USAGE = `Usage: npm run bench -- [--runs N] [--no-tenfold] [--keep] [--file SOURCE | ${JOBS.join('|')}...]`;

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const figures = ({ seconds, cpu, mib }) => [`${seconds.toFixed(3)} s`, `${cpu.toFixed(2)} s`, `${Math.round(mib)} MiB`];
const verdict = (target, isMet) => `${target}: ${isMet ? 'met' : '**missed**'}`;
const memory = ({ mib, mostMib }) => (mostMib ? verdict(`under ${mostMib} MiB`, mib < mostMib) : '');
const time = ({ seconds, mostSeconds }) =>
  mostSeconds ? verdict(`under ${mostSeconds} s`, seconds < mostSeconds) : '';

/** `rest` is the same run without the stage that is measured. */
function targetOf(ours, { seconds, atMost, mostSecondsMore, stageAtMost, addsAtMost, takesAtMost }, rest) {
  const times = seconds / ours.seconds;
  if (takesAtMost) return verdict(`takes ${times.toFixed(2)} times ours, at most ${takesAtMost}`, times <= takesAtMost);
  const added = (ours.seconds - seconds) / (seconds - rest?.seconds);
  if (addsAtMost) return verdict(`adds ${added.toFixed(2)} to the stage, at most ${addsAtMost}`, added <= addsAtMost);
  const ofStage = (ours.seconds - rest?.seconds) / seconds;
  if (stageAtMost)
    return verdict(`the stage alone ${ofStage.toFixed(2)}, at most ${stageAtMost}`, ofStage <= stageAtMost);
  if (atMost) return verdict(`at most ${atMost}`, ours.seconds / seconds <= atMost);
  const more = ours.seconds - seconds;
  return mostSecondsMore
    ? verdict(`${more.toFixed(2)} s more, under ${mostSecondsMore} s`, more < mostSecondsMore)
    : '';
}

/** Every input is a git repository with all its files added, as a checkout is. */
async function prepare(job, size, dir, options) {
  const [home, repository] = [join(dir, 'home'), join(dir, 'repository')];
  for (const folder of [home, repository]) mkdirSync(folder, { recursive: true });
  const ours = await job.ours(repository, size, options);
  for (const args of [
    ['init', '-q'],
    ['add', '--intent-to-add', '.'],
  ])
    execFileSync('git', args, { cwd: repository });
  return [ours, { dir: repository, home, python: python(), needsNetwork: job.needsNetwork }];
}

async function runJob(name, top, options) {
  const { runs, 'no-tenfold': noTenfold } = options;
  const job = await import(`./jobs/${name}.mjs`);
  const [contender, place] = await prepare(job, job.size, join(top, name), options);
  const [ours, ...peers] = race([contender, ...job.peers(place.dir, job.size, options)], place, Number(runs));
  row(job.title(job.size, options), ours.name, ...figures(ours), '', memory(ours) + time(ours));
  for (const peer of peers) {
    const ratio = ours.seconds / peer.seconds;
    row(
      '',
      peer.name,
      ...figures(peer),
      ratio.toFixed(2),
      targetOf(
        ours,
        peer,
        peers.find(({ isRest }) => isRest),
      ),
    );
  }
  if (noTenfold || job.isOfOneSize) return;
  const [large, largePlace] = await prepare(job, job.size * 10, join(top, `${name}-tenfold`));
  const [tenfold] = race([large], largePlace, Math.min(Number(runs), 3));
  const growth = tenfold.seconds / ours.seconds;
  row(
    '',
    'plugin-gate, ten times the size',
    ...figures(tenfold),
    '',
    verdict(`grows ${growth.toFixed(1)}x, at most 10`, growth <= 10),
  );
}

async function main() {
  const options = {
    runs: { type: 'string', default: '7' },
    'no-tenfold': { type: 'boolean' },
    file: { type: 'string' },
    keep: { type: 'boolean' },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.some((name) => !JOBS.includes(name)) || !/^[1-9]\d*$/.test(values.runs)) throw new Error(USAGE);
  if (process.platform !== 'linux') throw new Error('The benchmark needs Linux, to run the peers with no network.');
  const top = mkdtempSync(join(tmpdir(), 'plugin-gate-bench-'));
  process.on('SIGINT', () => process.exit(130));
  process.on('exit', () =>
    values.keep ? console.error(`The inputs are in ${top}`) : rmSync(top, { recursive: true, force: true }),
  );
  console.log(
    `${availableParallelism()} cores of ${cpus()[0].model}, Node.js ${process.versions.node}, median of ${values.runs} runs\n`,
  );
  row('job', 'program', 'time', 'CPU', 'peak memory', 'our time over theirs', 'target');
  row(...Array(7).fill('---'));
  const chosen = positionals.length > 0 ? positionals : JOBS;
  for (const name of values.file ? ['edit'] : chosen) await runJob(name, top, values);
}

await main().catch((error) => {
  const needs =
    error.code === 'ENOENT' ? ' It needs Python 3, git and unshare, and for promptfoo Node.js 24 or micromamba.' : '';
  console.error(`The benchmark stopped: ${error.message}${needs}`);
  process.exitCode = 2;
});
