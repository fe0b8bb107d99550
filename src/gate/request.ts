import { resolve } from 'node:path';
import type { Progress } from '../core/progress.ts';
import type { Run } from '../stages/context.ts';
import { Sandboxes, type SandboxSetUp } from '../stages/sandboxes.ts';
import { defaultCacheDir } from '../system/environment.ts';
import { Toolchain } from '../toolchain/toolchain.ts';
import { redact } from '../util/secrets.ts';
import { catalogue } from './rules.generated.ts';

/** What the CLI or the action asks for. */
export interface GateRequest extends Omit<Run, 'toolchain' | 'sandboxes' | 'rules'> {
  /** As the user gave them. None means the working directory. */
  paths: string[];
  setUpSandbox?: SandboxSetUp;
  /** The workflow's event chose `base`, or had none. */
  isBaseFromEvent?: boolean;
}

export function beginRun(request: GateRequest): Run {
  const { command, options, cwd, progress: printer, withheld, traces } = request;
  const progress: Progress = {
    working: (text) => printer.working(redact(text)),
    log: (level, text) => printer.log(level, redact(text)),
  };
  const toolchain = new Toolchain(resolve(cwd, options.cacheDir ?? defaultCacheDir()), progress, options);
  const sandboxes = new Sandboxes(request.setUpSandbox);
  return { command, options, cwd, progress, toolchain, sandboxes, rules: catalogue, withheld, traces };
}
