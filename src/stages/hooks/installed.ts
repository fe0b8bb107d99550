// A plugin as one host has it on a user's machine, and the running of its hooks there.

import { mkdirSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { asFault, type Fault } from '../../core/fault.ts';
import type { HostName } from '../../core/hosts.ts';
import { optionsOf } from '../../plugin/formats/claude/manifest.ts';
import { argumentsOf, type Hook } from '../../plugin/hooks/hook.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { Walls } from '../../servers/containment.ts';
import { type ParsedError, parseError } from '../../servers/errors/parse.ts';
import type { SeenRequest } from '../../servers/exchange.ts';
import { makeStartSteady } from '../../servers/stand-in/preload.ts';
import type { StandIn } from '../../servers/stand-in/stand-in.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { type Environment, searchPath } from '../../system/environment.ts';
import { runProgram } from '../../system/run-program.ts';
import { isProgramAbsent } from '../../system/sandbox/programs.ts';
import type { Ending } from '../../system/subprocess.ts';
import { copyAsHost } from '../../toolchain/host-copy.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import { type JsonObject, scalarText } from '../../util/json.ts';
import { lacksDocumentedModule } from './own-files.ts';
import { type HookPrograms, NO_PROGRAMS, programsForHooks } from './programs.ts';
import { makeProject, writeFiles } from './project.ts';
import { CURSOR_VERSION, SESSION, type Session, transcriptOf } from './samples/session.ts';
import { chooseFolder, readOwnVariables } from './samples/start.ts';

const FATAL_SIGNALS = ['SIGILL', 'SIGTRAP', 'SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGKILL', 'SIGSEGV'] as const;
const MOST_OUTPUT = 1_000_000;
/** Without these, an installer with no network would go on trying until the time is up. */
export const NO_RETRIES = { npm_config_fetch_retries: '0', PIP_RETRIES: '0', UV_HTTP_RETRIES: '0' };

/** Every terminal has these, and a CI job may not. */
const ANY_USER = { USER: 'user', LOGNAME: 'user', SHELL: '/bin/bash', TERM: 'xterm' };

export interface HookRun {
  /** Undefined where it did not end by itself. */
  exitCode?: number;
  /** The signal that ended it, where the gate sent none. */
  signal?: string;
  stdout: string;
  stderr: string;
  /** Its stderr, taken apart. */
  error: ParsedError;
  /** Known only where it ran with no network. */
  failedConnections?: number;
  /** Known only where it had a stand-in API. */
  requests?: SeenRequest[];
  timedOut: boolean;
  ms: number;
}

/** How one run differs from the usual. */
export interface RunOptions {
  standIn?: StandIn;
  /** Laid over the host's variables. */
  env?: Environment;
  changePath?(path: string): string;
  /** A temporary folder that the hook can see and write to. */
  folder?: string;
  /** The words to put before its command. */
  launcher?: string[];
}

/** All its hooks share its home and its /tmp, as they do in a session. */
export class InstalledPlugin implements Session {
  readonly host: HostName;
  readonly home: string;
  readonly root: string;
  readonly project: string;
  readonly transcript: string;
  /** The folder that its host gives it for its data. */
  readonly data: string;
  /** The variables that its hooks get. */
  readonly env: Environment;
  /** Why it has none of its packages, if the host's install of them failed. */
  packagesFault: Fault | undefined;
  #programs: HookPrograms = NO_PROGRAMS;
  readonly #plugin: Plugin;
  readonly #scratch = scratchDir();
  readonly #walls: Walls | undefined;
  readonly #options: Environment;

  /** `given` are the user's own variables. */
  constructor(plugin: Plugin, host: HostName, walls: Walls | undefined, given: Environment = {}) {
    const part = plugin.parts.find(({ format }) => format === host);
    const [name, version] = [part?.name ?? plugin.name, part?.version ?? 'unknown'].map((text) =>
      text.replace(/[^\w.-]|^\./g, '-'),
    );
    this.host = host;
    this.home = join(this.#scratch.path, 'home');
    this.root = join(
      this.home,
      `.${host}`,
      host === 'gemini' ? `extensions/${name}` : `plugins/cache/market/${name}/${version}`,
    );
    this.project = join(this.home, 'project');
    this.transcript = join(this.home, `.${host}/projects/project/${SESSION}.jsonl`);
    this.data = join(this.home, `.${host}/plugins/data/${name}-market`);
    this.#plugin = plugin;
    this.#walls = walls;
    const options = host === 'claude' && part?.manifest ? optionsOf(part.manifest) : [];
    this.#options = Object.fromEntries(
      options.flatMap(([key, option]) => {
        const value = given[optionVariable(key)] ?? option.at('default').value;
        return value === undefined ? [] : [[optionVariable(key), scalarText(value)]];
      }),
    );
    this.env = {
      ...ANY_USER,
      ...(walls?.network ? {} : NO_RETRIES),
      ...given,
      ...this.#variables(this.data),
    };
  }

  /** A host goes on without the packages that it could not install. */
  async install(toolchain: Toolchain): Promise<void> {
    writeFiles(dirname(this.transcript), { [basename(this.transcript)]: transcriptOf(this) });
    for (const dir of [join(this.#scratch.path, 'tmp'), this.env.CLAUDE_PLUGIN_DATA ?? this.home])
      mkdirSync(dir, { recursive: true });
    const project = makeProject(this.project);
    const copy = copyAsHost(this.#plugin, this.host, this.root, toolchain).then(() => undefined, asFault);
    const programs = programsForHooks(this.#plugin, this.host, toolchain);
    await Promise.allSettled([project, copy, programs]);
    [, this.packagesFault, this.#programs] = await Promise.all([project, copy, programs]);
  }

  remove(): void {
    this.#scratch.remove();
  }

  /** Undefined where its hooks are not contained, or the machine cannot give one. */
  async openStandIn(): Promise<StandIn | undefined> {
    const { StandIn } = await import('../../servers/stand-in/stand-in.ts');
    return this.#walls && StandIn.open(this.#plugin, this.#walls.sandbox, []);
  }

  async run(hook: Hook, event: JsonObject, timeoutMs: number, options: RunOptions = {}): Promise<HookRun> {
    const { path, barePython } = this.#programs;
    const run = await this.#runWith([...barePython, ...path], hook, event, timeoutMs, options);
    // Its users are told to install that package, so the hook may have it from this machine.
    const needsMachine = barePython.length > 0 && lacksDocumentedModule(run.error, this.#plugin);
    return needsMachine ? this.#runWith(path, hook, event, timeoutMs, options) : run;
  }

  async #runWith(
    path: string[],
    hook: Hook,
    event: JsonObject,
    timeoutMs: number,
    options: RunOptions,
  ): Promise<HookRun> {
    const { standIn, changePath, folder, launcher = [] } = options;
    const { env, caches } = this.#programs;
    const offline = this.#walls && !this.#walls.network && caches.length > 0 ? { UV_OFFLINE: '1' } : undefined;
    const code = this.#walls?.sandbox.overlays ? caches : [];
    const [command = '', ...args] = [...launcher, ...this.#commandOf(hook)];
    const hasEnvFile =
      this.host === 'claude' && ['SessionStart', 'Setup', 'CwdChanged', 'FileChanged'].includes(hook.event);
    const start = {
      env: {
        ...env,
        ...offline,
        ...this.env,
        ...readOwnVariables(hook, this),
        ...(hasEnvFile && { CLAUDE_ENV_FILE: join(this.home, '.claude/session.sh') }),
        ...(changePath && { PATH: changePath(searchPath(path)) }),
        ...options.env,
      },
      contained: this.#walls && {
        ...this.#walls,
        code,
        writable: folder ? [folder] : [],
        temp: join(this.#scratch.path, 'tmp'),
      },
    };
    const admitted = start.contained && standIn?.admit({ ...start, contained: { ...start.contained, isMadeUp: true } });
    const steady = start.contained?.isSteady ? makeStartSteady({ ...start, contained: start.contained }) : undefined;
    const started = performance.now();
    const result = await runProgram({
      command,
      args,
      cwd: chooseFolder(hook, this),
      home: this.home,
      path,
      ...(admitted ?? steady ?? start),
      input: `${JSON.stringify(event)}\n`,
      timeoutMs,
      capture: 'stdout',
      mostOutput: MOST_OUTPUT,
    });
    const stderr = result.startError ? `${command}: command not found` : result.log.lines.filter(isNoDump).join('\n');
    const exitCode = result.startError ? 127 : result.exitCode;
    return {
      exitCode: result.exceeded ? undefined : exitCode,
      signal: result.exceeded ? undefined : signalOf(result),
      stdout: result.output,
      stderr,
      error: parseError(stderr),
      failedConnections: result.failedConnections,
      requests: admitted?.visit.requests,
      timedOut: result.exceeded === 'time',
      ms: performance.now() - started,
    };
  }

  /** Whether its hooks really have no such program. */
  lacksProgram(name: string): boolean {
    return isProgramAbsent(name, this.#programs.path, this.#walls && []);
  }

  /** With names in place of the temporary folders. */
  shown(text: string): string {
    return text.replaceAll(this.root, '${PLUGIN}').replaceAll(this.project, '${PROJECT}').replaceAll(this.home, '~');
  }

  #variables(data: string): Environment {
    const ofPlugin = { CLAUDE_PLUGIN_ROOT: this.root, CLAUDE_PLUGIN_DATA: data };
    const ofProject = { CLAUDE_PROJECT_DIR: this.project };
    const byHost = {
      claude: {
        ...ofPlugin,
        ...ofProject,
        ...this.#options,
        CLAUDECODE: '1',
        CLAUDE_CODE_ENTRYPOINT: 'cli',
        CLAUDE_CODE_SESSION_ID: SESSION,
      },
      codex: { ...ofPlugin, PLUGIN_ROOT: this.root, PLUGIN_DATA: data },
      gemini: {
        ...ofProject,
        GEMINI_PROJECT_DIR: this.project,
        GEMINI_CWD: this.project,
        GEMINI_PLANS_DIR: join(this.home, '.gemini/plans'),
        GEMINI_SESSION_ID: SESSION,
      },
      copilot: {
        ...ofPlugin,
        ...ofProject,
        PLUGIN_ROOT: this.root,
        COPILOT_PLUGIN_ROOT: this.root,
        COPILOT_PLUGIN_DATA: data,
        COPILOT_PROJECT_DIR: this.project,
        COPILOT_CLI: '1',
      },
      cursor: {
        ...ofProject,
        CLAUDE_PLUGIN_ROOT: this.root,
        CURSOR_PLUGIN_ROOT: this.root,
        CURSOR_PROJECT_DIR: this.project,
        CURSOR_TRANSCRIPT_PATH: this.transcript,
        CURSOR_VERSION,
      },
    };
    return byHost[this.host];
  }

  #commandOf(hook: Hook): string[] {
    const line = hook.command.text ?? '';
    const args = argumentsOf(hook);
    // Claude Code leaves the variables of a line to the shell. The others put theirs in first, even between quotes.
    if (args) return [line, ...args].map((word) => this.#filled(word));
    if (this.host !== 'claude') return ['bash', '-c', this.#filled(line)];
    return [hook.node.at('shell').text === 'bash' ? 'bash' : 'sh', '-c', line];
  }

  #filled(text: string): string {
    const ofGemini = { extensionPath: this.root, workspacePath: this.project, '/': '/', pathSeparator: '/' };
    const values: Environment = this.host === 'gemini' ? ofGemini : this.env;
    return text
      .replace(/\$\{user_config\.(\w+)\}/g, (_, key) => this.#options[optionVariable(key)] ?? '')
      .replace(/\$\{([\w/]+)\}/g, (whole, name) =>
        /^(CLAUDE_|CURSOR_|PLUGIN_)/.test(name) || name in ofGemini ? (values[name] ?? whole) : whole,
      );
  }
}

/** A shell and the sandbox each report a signal as an exit code of 128 plus its number. */
function signalOf({ signal, exitCode = 0 }: Ending): string | undefined {
  return signal ?? FATAL_SIGNALS.find((name) => constants.signals[name] === exitCode - 128);
}

/** Node.js prints each byte of a failed child's output. */
const isNoDump = (line: string): boolean => !/^[\s\d,]{20,}$/.test(line);

const optionVariable = (key: string): string => `CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}`;
