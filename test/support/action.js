import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { cleanEnv, entry, tempDir } from './project.js';
import { noteRaised } from './raised.js';

const unescapeValue = (text) => text.replace(/%(0A|0D|3A|2C|25)/g, decodeURIComponent);

/** The commands that GitHub's runner would obey in a log: `::` after spaces, `##[` anywhere, none while stopped. */
export function obeyedCommands(log) {
  const commands = [];
  let stoppedUntil;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const match = /^\s*::([^ :]+) ?(.*?)::(.*)$/.exec(line) ?? /##\[([^ \]]+) ?(.*?)\](.*)$/.exec(line);
    if (!match) continue;
    const [, name, properties, message] = match;
    if (stoppedUntil) {
      if (name === stoppedUntil) stoppedUntil = undefined;
    } else if (name === 'stop-commands') {
      stoppedUntil = message;
    } else {
      const pairs = properties.split(',').filter(Boolean);
      const named = Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/, 2).map(unescapeValue)));
      commands.push({ name, ...named, message: unescapeValue(message) });
    }
  }
  if (stoppedUntil) throw new Error('The log ends with workflow commands still stopped.');
  return commands;
}

function readOutputs(file) {
  const entries = readFileSync(file, 'utf8').matchAll(/^(.+)<<(.+)\r?\n([\s\S]*?)\r?\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

/** Runs the action in a project with the variables and files that a runner gives a step. */
export async function runAction({ dir }, inputs = {}, env = {}) {
  const temp = tempDir();
  const files = { GITHUB_OUTPUT: join(temp, 'output'), GITHUB_STEP_SUMMARY: join(temp, 'summary') };
  for (const file of Object.values(files)) writeFileSync(file, '');
  const variables = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]);
  const runner = { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: dir, RUNNER_TEMP: temp, ...files };

  const result = await execa(process.execPath, entry('action'), {
    cwd: dir,
    env: cleanEnv({ ...runner, ...Object.fromEntries(variables), ...env }),
    extendEnv: false,
    reject: false,
  });
  const step = readStep(result, temp);
  // What `merge` gives was only read from a file.
  if (step.report && !inputs.merge) noteRaised(step.report.plugins.flatMap(({ findings }) => findings));
  return step;
}

/** What a step left in its log and in the runner's folder. `locate` gives where a path of the step's is here. */
export function readStep({ exitCode, stdout, stderr }, runnerTemp, locate = (path) => path) {
  const commands = obeyedCommands(stdout);
  const outputs = readOutputs(join(runnerTemp, 'output'));
  const reportFile = outputs.report && locate(outputs.report);
  return {
    exitCode,
    stdout,
    stderr,
    commands,
    annotations: commands.filter(({ name }) => ['error', 'warning', 'notice'].includes(name)),
    outputs,
    summary: readFileSync(join(runnerTemp, 'summary'), 'utf8'),
    report: reportFile && existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, 'utf8')) : undefined,
    runnerTemp,
  };
}

/** Annotations as `level title file:line`, like `brief` for findings. */
export const briefAnnotations = (annotations) =>
  annotations.map(({ name, title, file, line }) => `${name} ${title} ${file}:${line}`);
