import { getOctokit } from '@actions/github';
import { messageOf } from '../../util/errors.ts';
import { objectOf } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';

const TIMEOUT = 20_000;

export interface Api {
  octokit: ReturnType<typeof getOctokit>;
  repository: { owner: string; repo: string };
}

/** The API at GITHUB_API_URL. */
export function connect(token: string): Api {
  const [owner, repo] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
  if (!token) throw new Error('the input token is empty');
  if (!owner || !repo) throw new Error('GITHUB_REPOSITORY is not set');
  const octokit = getOctokit(token);
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT) };
  });
  return { octokit, repository: { owner, repo } };
}

export interface Refusal {
  reason: string;
  /** No further request may be made. */
  isRateLimit: boolean;
}

export function refusalOf(error: unknown, permission: string): Refusal {
  const response = objectOf(objectOf(error).response);
  const { status } = response;
  const headers = objectOf(response.headers);
  const said = excerpt(messageOf(error), 200);
  const isSpent = headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers || /rate limit/i.test(said);
  if (status === 429 || (status === 403 && isSpent))
    return { reason: "GitHub's rate limit was reached", isRateLimit: true };
  if (status === 403 || status === 404) {
    const reason = `the token lacks the permission ${permission}: write, which forks and Dependabot do not get`;
    return { reason, isRateLimit: false };
  }
  return { reason: typeof status === 'number' ? `GitHub answered ${status} (${said})` : said, isRateLimit: false };
}
