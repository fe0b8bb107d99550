// What started the workflow, for the action and for the CLI in a step of its own.
import { readIfExists } from '../util/files.ts';
import { isObject, tryJson } from '../util/json.ts';

/** Gives a function that looks a field of the event up. Every field is undefined outside a workflow. */
export function readEventFields(): (...keys: string[]) => unknown {
  const payload = tryJson(readIfExists(process.env.GITHUB_EVENT_PATH ?? '') ?? '');
  return (...keys) => keys.reduce((from, key) => (isObject(from) ? from[key] : undefined), payload);
}

/** Whether these variables have no value because the job is for a fork or for Dependabot, which get no secrets. */
export function getsNoSecrets(names: string[]): boolean {
  if (names.length === 0) return false;
  if (process.env.GITHUB_ACTOR === 'dependabot[bot]') return true;
  const field = readEventFields();
  const from = field('pull_request', 'head', 'repo', 'full_name');
  const into = field('pull_request', 'base', 'repo', 'full_name') ?? process.env.GITHUB_REPOSITORY;
  if (from !== undefined) return from !== into;
  // Where the event does not say, the sign is a secret that arrives as an empty text.
  return field('pull_request', 'head', 'repo', 'fork') === true || names.some((name) => process.env[name] === '');
}

export function isPushToDefaultBranch(): boolean {
  if (process.env.GITHUB_EVENT_NAME !== 'push') return false;
  const field = readEventFields();
  return field('ref') === `refs/heads/${field('repository', 'default_branch')}`;
}
