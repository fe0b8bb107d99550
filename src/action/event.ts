import { askGit } from '../system/git.ts';
import { readIfExists } from '../util/files.ts';
import { isObject, tryJson } from '../util/json.ts';

/** What started the workflow. */
export interface WorkflowEvent {
  name: string;
  /** The number of its pull request. */
  pull?: number;
  /** The commit that a check run belongs on. */
  head?: string;
  /** The commit before the change. A new branch, a tag and a schedule have none. */
  base?: string;
}

export function readEvent(): WorkflowEvent {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: file = '', GITHUB_SHA: sha } = process.env;
  const payload = tryJson(readIfExists(file) ?? '');
  const at = (...keys: string[]) => keys.reduce((from, key) => (isObject(from) ? from[key] : undefined), payload);
  const commit = (...keys: string[]) => {
    const id = at(...keys);
    return typeof id === 'string' && /^(?!0+$)[\da-f]{40,64}$/.test(id) ? id : undefined;
  };
  const pull = at('pull_request', 'number');
  if (typeof pull === 'number') {
    const head = commit('pull_request', 'head', 'sha');
    return { name, pull, head: head ?? sha, base: mergedInto(head) ?? commit('pull_request', 'base', 'sha') };
  }
  if (name === 'merge_group')
    return { name, head: commit('merge_group', 'head_sha') ?? sha, base: commit('merge_group', 'base_sha') };
  return { name, head: sha, base: name === 'push' ? commit('before') : undefined };
}

/** Where the checkout is GitHub's trial merge of `head`, its other parent: the event's base can be older than that. */
function mergedInto(head: string | undefined): string | undefined {
  // The commit's own text names its parents even in a shallow checkout.
  const text = askGit('.', 'cat-file', 'commit', 'HEAD');
  const [, first, second] = /^tree \w+\nparent (\w+)\nparent (\w+)\n/.exec(text) ?? [];
  return second === head ? first : undefined;
}
