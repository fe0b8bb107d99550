// Has Node.js and Python load the files of preload/ before a contained plugin's own code. Variables say what those do.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '../../system/cleanup.ts';
import { refuseFullDisk } from '../../system/disk.ts';
import type { Environment } from '../../system/environment.ts';
import type { Containment } from '../../system/sandbox/sandbox.ts';
import { PRELOAD_FILES } from './preload.generated.ts';

const INSIDE = '/run/plugin-gate';

/** What a contained process is started with. */
export interface ContainedStart {
  contained: Containment;
  env: Environment;
}

let folder: string | undefined;

function writeFiles(): string {
  const { path } = scratchDir();
  try {
    for (const [name, code] of PRELOAD_FILES) writeFileSync(join(path, name), code);
  } catch (error) {
    refuseFullDisk();
    throw error;
  }
  return path;
}

/** Under its permission model, Node.js would end rather than load a file that it was not allowed. */
export const refusesPreload = (args: string[]): boolean =>
  args.some((word) => /^--(experimental-)?permission$/.test(word));

/** Node.js and Python then have a frozen clock and seeded randomness. */
export const makeStartSteady = ({ contained, env }: ContainedStart): ContainedStart =>
  addPreload({ contained, env: { ...env, PLUGIN_GATE_STEADY: '1' } });

export function addPreload({ contained, env }: ContainedStart): ContainedStart {
  if (env.PYTHONPATH?.split(':').includes(INSIDE)) return { contained, env };
  folder ??= writeFiles();
  const otherGifts = contained.gifts?.filter(({ to }) => to !== INSIDE) ?? [];
  return {
    contained: { ...contained, gifts: [...otherGifts, { from: folder, to: INSIDE }] },
    env: {
      ...env,
      NODE_OPTIONS: [`--require ${INSIDE}/node.cjs`, env.NODE_OPTIONS].filter(Boolean).join(' '),
      PYTHONPATH: [INSIDE, env.PYTHONPATH].filter(Boolean).join(':'),
    },
  };
}
