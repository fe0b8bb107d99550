// A new user's machine with one real host on it: an empty home, a sample project, and no network but the scripted model.
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { CaseSetUp } from '../../plugin/eval.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { childEnvironment, type Environment } from '../../system/environment.ts';
import { runProgram } from '../../system/run-program.ts';
import type { Containment, Sandbox } from '../../system/sandbox/sandbox.ts';
import { Subprocess } from '../../system/subprocess.ts';
import { NO_RETRIES } from '../hooks/installed.ts';
import { addCaseFiles, makeProject } from '../hooks/project.ts';
import type { ScriptedModel } from './model.ts';
import type { HostProgram } from './program.ts';

export const LIMIT_MS = 120_000;

export interface Ran {
  succeeded: boolean;
  timedOut: boolean;
  /** Both streams. */
  output: string;
}

export class Machine {
  readonly program: HostProgram;
  readonly model: ScriptedModel;
  readonly home: string;
  readonly project: string;
  /** The plugin's repository, to install from. */
  readonly repository: string;
  readonly #scratch = scratchDir();
  readonly #sandbox: Sandbox;
  readonly #env: Environment;
  #caseEnv: Environment = {};

  constructor(program: HostProgram, model: ScriptedModel, sandbox: Sandbox, env: Environment) {
    this.program = program;
    this.model = model;
    this.home = join(this.#scratch.path, 'home');
    this.project = join(this.home, 'project');
    this.repository = join(this.#scratch.path, 'repository');
    this.#sandbox = sandbox;
    this.#env = { ...NO_RETRIES, SHELL: '/bin/bash', NO_COLOR: '1', ...env };
  }

  async setUp(): Promise<void> {
    mkdirSync(this.repository);
    await makeProject(this.project);
  }

  /** Lasts until the home is restored. A host passes its variables on to its hooks. */
  async setUpCase({ files, env }: CaseSetUp): Promise<void> {
    this.#caseEnv = env;
    if (Object.keys(files).length === 0) return;
    // An earlier session's hooks may have left a link that leads out of the project.
    rmSync(this.project, { recursive: true, force: true });
    await makeProject(this.project);
    addCaseFiles(this.project, files);
  }

  async run(args: string[]): Promise<Ran> {
    const { command, path } = this.program;
    const options = {
      command,
      args,
      path,
      cwd: this.project,
      home: this.home,
      env: { ...this.#caseEnv, ...this.#env },
      contained: this.#contained,
    };
    const { succeeded, exceeded, output } = await runProgram({ ...options, timeoutMs: LIMIT_MS, capture: 'both' });
    return { succeeded, timedOut: exceeded === 'time', output };
  }

  /** For a host that is talked to through its stdin. */
  start(args: string[]): Subprocess {
    const env = { ...childEnvironment(this.home, this.program.path), ...this.#env };
    return new Subprocess({
      command: this.program.command,
      args,
      cwd: this.project,
      env,
      contained: this.#contained,
      input: 'stdin',
      stdoutIsData: true,
    });
  }

  /** Gives a way back to the home as it is now. A call that no hook stops really runs there. */
  save(): () => void {
    const saved = join(this.#scratch.path, 'saved');
    cpSync(this.home, saved, { recursive: true, verbatimSymlinks: true });
    return () => {
      this.#caseEnv = {};
      rmSync(this.home, { recursive: true, force: true });
      cpSync(saved, this.home, { recursive: true, verbatimSymlinks: true });
    };
  }

  remove(): void {
    this.#scratch.remove();
  }

  get #contained(): Containment {
    return {
      sandbox: this.#sandbox,
      code: [],
      readOnly: [this.program.dir, this.repository],
      ports: [this.model.port],
    };
  }
}
