import { hash } from 'node:crypto';
import type { Api } from './api.ts';

/** In characters, of which a text never has more than it has bytes. */
const LONGEST_COMMENT = 65_536;

/** Writes the one comment that `identity` has on the pull request. */
export async function keepComment(
  api: Api,
  pull: number,
  identity: unknown[],
  render: (maxBytes: number) => string,
): Promise<void> {
  const digest = hash('sha256', JSON.stringify(identity)).slice(0, 16);
  const marker = `<!-- plugin-gate ${digest} -->`;
  const body = `${marker}\n\n${render(LONGEST_COMMENT - marker.length - 2)}`;
  const id = await findOwn(api, pull, marker);
  const { issues } = api.octokit.rest;
  if (id === undefined) await issues.createComment({ ...api.repository, issue_number: pull, body });
  else await issues.updateComment({ ...api.repository, comment_id: id, body });
}

async function findOwn({ octokit, repository }: Api, pull: number, marker: string): Promise<number | undefined> {
  // A person's comment is ours only where the token is theirs. The workflow's token is nobody's, and is refused here.
  let login: Promise<string | undefined> | undefined;
  const whoAmI = () => {
    login ??= octokit.rest.users.getAuthenticated().then(
      ({ data }) => data.login,
      () => undefined,
    );
    return login;
  };
  const query = { ...repository, issue_number: pull, per_page: 100 };
  for await (const { data } of octokit.paginate.iterator(octokit.rest.issues.listComments, query)) {
    for (const { id, body, user } of data) {
      if (user && body?.startsWith(marker) && (user.type === 'Bot' || user.login === (await whoAmI()))) return id;
    }
  }
  return undefined;
}
