// A self-test takes as long as a small server's start. So one that has passed stands for an hour, unless the machine has changed.
import { readFileSync, readlinkSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { VERSION } from '../../core/version.generated.ts';
import { orUndefined } from '../../util/errors.ts';
import { readIfExists, writeAtomic } from '../../util/files.ts';
import { objectOf, tryJson } from '../../util/json.ts';
import { OVERLAY_KINDS, type OverlayKind } from './overlays.ts';

const FILE = 'sandbox-test.json';
const VALID_MS = 3_600_000;

/** All that the result depends on. The boot's id also keeps a file from another machine from counting. */
function describeMachine(program: string): string {
  const { ino, ctimeMs } = statSync(program);
  const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8');
  const namespaces = ['user', 'mnt', 'pid'].map((kind) => readlinkSync(`/proc/self/ns/${kind}`));
  return JSON.stringify([
    VERSION,
    boot,
    namespaces,
    process.getuid?.(),
    program,
    ino,
    ctimeMs,
    tmpdir(),
    process.env.PATH,
  ]);
}

/** The kind of overlays with which this bubblewrap last passed here. */
export function readPassedTest(cacheDir: string, program: string): OverlayKind | undefined {
  const { machine, time, overlays } = objectOf(tryJson(orUndefined(() => readIfExists(join(cacheDir, FILE))) ?? ''));
  const isCurrent =
    Math.abs(Date.now() - Number(time)) < VALID_MS && machine === orUndefined(() => describeMachine(program));
  return isCurrent && machine ? OVERLAY_KINDS.find((kind) => kind === overlays) : undefined;
}

/** Where this cannot be written, the next run just tests again. */
export function notePassedTest(cacheDir: string, program: string, overlays: OverlayKind): void {
  const describe = () => JSON.stringify({ machine: describeMachine(program), time: Date.now(), overlays });
  orUndefined(() => writeAtomic(join(cacheDir, FILE), describe()));
}
