// A real disk that fills: a small tmpfs, in a mount namespace that ends with the command.
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { contentsOf } from '../hard/support.js';
import { WRITERS } from '../hard/writers.js';
import { cleanEnv, entry, tempDir } from '../support/project.js';

/** Copies $FROM to the disk, leaves $ROOM bytes free, runs its arguments there, and copies the disk to $TO. */
const SCRIPT = `
mount -t tmpfs -o size=1m,nr_inodes=200 none "$DISK" && cd "$DISK" && mkdir tmp && cp -R "$FROM" plugin || exit 99
cat /dev/zero >filler 2>/dev/null
truncate -s "-$ROOM" filler
[ -z "$NO_INODES" ] || { n=0; while touch "tmp/$n" 2>/dev/null; do n=$((n + 1)); done; }
cd plugin && "$@"
status=$?
cp -R . "$TO"
exit $status`;

async function onFullDisk({ plugin, args, env }, room, { more = [], noInodes = false } = {}) {
  const [disk, to] = [tempDir(), tempDir()];
  const places = { DISK: disk, TMPDIR: `${disk}/tmp`, FROM: plugin.dir, TO: to };
  const command = [process.execPath, ...entry('cli'), ...args, ...more];
  const { exitCode, stderr } = await execa(
    'unshare',
    ['--map-root-user', '--mount', 'sh', '-c', SCRIPT, 'sh', ...command],
    {
      env: cleanEnv({ ...env, ...places, ROOM: String(room), NO_INODES: noInodes ? '1' : '' }),
      extendEnv: false,
      reject: false,
    },
  );
  return { exitCode, error: stderr.split('\n').at(-1), files: contentsOf(to) };
}

test.each(Object.keys(WRITERS))('%s says that the disk is full, and leaves each file old or new', async (name) => {
  const writer = await WRITERS[name]();
  const before = contentsOf(writer.plugin.dir);
  const roomy = await onFullDisk(writer, 500_000);
  expect(roomy.exitCode).toBe(0);

  for (const room of [0, 8192, ...(name === 'test --record' ? [40_000] : [])]) {
    const { exitCode, error, files } = await onFullDisk(writer, room);
    expect([exitCode, error]).toEqual([2, expect.stringMatching(/^error: Could not write \S+: ENOSPC.*free space/)]);
    for (const file of Object.keys({ ...before, ...files }))
      expect([before[file], roomy.files[file]], file).toContain(files[file]);
  }
});

test.each([
  ['--report', 0],
  ['--sarif', 0],
  ['--junit', 0],
  ['--coverage-out', 0],
  ['--trace-dir', 0],
  ['--trace-dir', 8192],
  ['--trace-dir', 32_768],
])('%s with %i bytes free ends the run with one sentence', async (flag, room) => {
  const writer = { ...(await WRITERS.test()), args: ['check'] };
  const { exitCode, error } = await onFullDisk(writer, room, { more: [flag, 'out'] });

  expect([exitCode, error]).toEqual([
    2,
    expect.stringMatching(
      /^error: (Could not write \S+\/out\b.*(ENOSPC|free space)|The gate could not go on: the disk of \S+ is full)/,
    ),
  ]);
});

test('a temporary folder that cannot be made ends the run with one sentence', async () => {
  const { exitCode, error } = await onFullDisk(await WRITERS.test(), 0, { noInodes: true });

  expect([exitCode, error]).toEqual([
    2,
    expect.stringMatching(/^error: Could not make a temporary folder in .*ENOSPC/),
  ]);
});
