import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { noteRaised } from './raised.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The program under test: dist/, or .draft/ under `npm run test:draft`. */
export const BUILD = join(ROOT, process.env.PLUGIN_GATE_BUILD);

/** Node's arguments for one of its entry points. */
export function entry(name) {
  return [join(BUILD, name === 'action' ? 'index.js' : `${name}.js`)];
}

/** The tests' environment without what a runner or a developer's shell could leak into a run. */
export function cleanEnv(extra = {}) {
  const leaks = /^(GITHUB_|ACTIONS_|RUNNER_|INPUT_|ANTHROPIC_|OPENAI_|SESSION_TRACE$|FORCE_COLOR$|npm_(?!config_))/;
  return { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !leaks.test(name))), ...extra };
}

export function tempDir() {
  const dir = realpathSync.native(mkdtempSync(join(tmpdir(), 'gate-test-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  return dir;
}

/** The entry file of one of the reference servers: memory, everything or filesystem. */
export const referenceServer = (name) =>
  join(ROOT, 'node_modules/@modelcontextprotocol', `server-${name}`, 'dist/index.js');

/** A small project in a temporary folder. A file given as an object is written as JSON or YAML, by its name. */
export function project(files = {}) {
  const dir = tempDir();
  const self = {
    dir,
    path: (file) => join(dir, file),
    read: (file) => readFileSync(join(dir, file), 'utf8'),
    json: (file) => JSON.parse(self.read(file)),
    has: (file) => existsSync(join(dir, file)),
    remove: (file) => rmSync(join(dir, file), { recursive: true }),
    write(more) {
      for (const [file, content] of Object.entries(more)) {
        mkdirSync(dirname(join(dir, file)), { recursive: true });
        writeFileSync(join(dir, file), serialise(file, content));
      }
      return self;
    },
    /** Replaces text that must be there, so that a test cannot quietly change nothing. */
    edit(file, from, to) {
      if (!self.read(file).includes(from)) throw new Error(`${file} does not contain ${from}`);
      return self.write({ [file]: self.read(file).replace(from, () => to) });
    },
    /** Lets the project's servers import this repository's packages, such as the MCP SDK. */
    withPackages() {
      symlinkSync(join(ROOT, 'node_modules'), join(dir, 'node_modules'), 'junction');
      return self;
    },
    git: (...args) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
        cwd: dir,
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    /** Makes it a repository if need be, and commits everything. */
    commit() {
      self.git('init', '-q', '-b', 'main');
      self.git('add', '-A');
      self.git('commit', '-q', '--allow-empty', '-m', 'Change');
      return self;
    },
    /** Runs the CLI. Resolves to `{ exitCode, stdout, stderr }`; the promise is also the child process. */
    run: (args, { env, cwd = '.' } = {}) =>
      execa(process.execPath, [...entry('cli'), ...args], {
        cwd: join(dir, cwd),
        env: cleanEnv(env),
        extendEnv: false,
        reject: false,
      }),
    /** Runs the CLI with `--json`, and adds the report, its first plugin and the findings `withoutGaps` to the result. */
    async report(args = ['check'], options = {}) {
      const { exitCode, stdout, stderr } = await self.run([...args, '--json'], options);
      if (!stdout) throw new Error(`No report (exit ${exitCode}): ${stderr}`);
      const report = JSON.parse(stdout);
      const findings = report.plugins.flatMap((plugin) => plugin.findings);
      // What `merge` gives was only read from a file.
      if (args[0] !== 'merge') noteRaised(findings);
      return { exitCode, stdout, stderr, report, plugin: report.plugins[0], findings: withoutGaps(findings) };
    },
  };
  return self.write(files);
}

/** A copy of one of examples/, using this repository's installed packages. */
export function example(name) {
  const copy = project();
  cpSync(join(ROOT, 'examples', name), copy.dir, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
  return copy.withPackages();
}

/** Most tests run with no sandbox, or with servers that answer nothing. test/gate/verdict.test.js is about that warning. */
export const withoutGaps = (findings) =>
  findings.filter(({ rule, severity }) => rule !== 'run.incomplete' || severity === 'error');

/** Findings as `severity rule file:line`, for exact and readable assertions. */
export const brief = (findings) =>
  findings.map(({ severity, rule, file, line }) => `${severity} ${rule} ${file}:${line}`);

function serialise(file, content) {
  if (typeof content === 'string' || content instanceof Uint8Array) return content;
  return file.endsWith('.json')
    ? `${JSON.stringify(content, null, 2)}\n`
    : stringify(content, { aliasDuplicateObjects: false });
}
