import { resolve } from 'node:path';
import type { Progress } from '../core/progress.ts';
import { readEvalPaths } from '../plugin/chosen-evals.ts';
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
  /** Its cache folder goes to other machines, so it keeps no result of the sandbox's self-test. */
  isAction?: boolean;
  setUpSandbox?: SandboxSetUp;
  /** The workflow's event chose `base`, or had none. */
  isBaseFromEvent?: boolean;
}

/** The path of an eval stands for its plugin's folder and `--eval` with its name. */
export function withEvalPaths(request: GateRequest): GateRequest {
  const { command, paths, options, cwd } = request;
  const evals = readEvalPaths(paths, cwd);
  if (!evals) return request;
  const asked = command === 'lint' ? undefined : [...(options.eval ?? []), ...evals.names];
  return { ...request, paths: evals.dirs, options: { ...options, eval: asked } };
}

export function beginRun(request: GateRequest): Run {
  const { command, options, cwd, progress: printer, withheld, traces } = request;
  const progress: Progress = {
    working: (text) => printer.working(redact(text)),
    log: (level, text) => printer.log(level, redact(text)),
  };
  const toolchain = new Toolchain(resolve(cwd, options.cacheDir ?? defaultCacheDir()), progress, options);
  const sandboxes = new Sandboxes(() => (request.isAction ? undefined : toolchain.cacheDir), request.setUpSandbox);
  return { command, options, cwd, progress, toolchain, sandboxes, rules: catalogue, withheld, traces };
}
