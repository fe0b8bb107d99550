import { readEventFields } from '../system/ci-event.ts';
import { askGit } from '../system/git.ts';
import { CannotRun } from '../util/errors.ts';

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

/** `checkout` is a folder of the repository that is checked. */
export function readEvent(checkout: string): WorkflowEvent {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_SHA: sha } = process.env;
  const at = readEventFields();
  const commit = (...keys: string[]) => {
    const id = at(...keys);
    return typeof id === 'string' && /^(?!0+$)[\da-f]{40,64}$/.test(id) ? id : undefined;
  };
  const pull = at('pull_request', 'number');
  if (typeof pull === 'number') {
    const head = commit('pull_request', 'head', 'sha');
    return { name, pull, head: head ?? sha, base: mergedInto(checkout, head) ?? commit('pull_request', 'base', 'sha') };
  }
  if (name === 'merge_group')
    return { name, head: commit('merge_group', 'head_sha') ?? sha, base: commit('merge_group', 'base_sha') };
  return { name, head: sha, base: name === 'push' ? commit('before') : undefined };
}

/** Where the checkout is GitHub's trial merge of `head`, its other parent: the event's base can be older than that. */
function mergedInto(checkout: string, head: string | undefined): string | undefined {
  // The commit's own text names its parents even in a shallow checkout.
  const text = askGit(checkout, 'cat-file', 'commit', 'HEAD');
  const [, first, second] = /^tree \w+\nparent (\w+)\nparent (\w+)\n/.exec(text) ?? [];
  return second === head ? first : undefined;
}

/** On `pull_request_target`, actions/checkout gives the base's branch unless it is told otherwise. */
export function refuseWrongCheckout(checkout: string, { name, head }: WorkflowEvent): void {
  if (name !== 'pull_request_target' || head === undefined) return;
  const here = askGit(checkout, 'rev-parse', '--verify', '--quiet', 'HEAD').trim();
  if (here === '' || here === head || mergedInto(checkout, head)) return;
  throw new CannotRun(
    `The checkout is at ${here.slice(0, 7)}, which is neither the pull request's head, ${head.slice(0, 7)}, nor its merge, so the change would not be checked. Give actions/checkout ref: \${{ github.event.pull_request.head.sha }}, and for a fork allow-unsafe-pr-checkout: true.`,
  );
}
