import { resolve } from 'node:path';
import type { Progress } from '../core/progress.ts';
import type { Run } from '../stages/context.ts';
import { defaultCacheDir } from '../system/environment.ts';
import { Toolchain } from '../toolchain/toolchain.ts';
import { redact } from '../util/secrets.ts';
import { catalogue } from './rules.generated.ts';

/** What the CLI or the action asks for. */
export interface GateRequest extends Omit<Run, 'toolchain' | 'rules'> {
  /** As the user gave them. None means the working directory. */
  paths: string[];
}

export function beginRun({ command, options, cwd, progress: printer, withheld, traces }: GateRequest): Run {
  const progress: Progress = {
    working: (text) => printer.working(redact(text)),
    log: (level, text) => printer.log(level, redact(text)),
  };
  const toolchain = new Toolchain(resolve(cwd, options.cacheDir ?? defaultCacheDir()), progress, options);
  return { command, options, cwd, progress, toolchain, rules: catalogue, withheld, traces };
}
