// The comment and the check run. Nothing here throws: what GitHub refuses costs one notice, never the verdict.
import * as core from '@actions/core';
import type { Finding, Report } from '../core/report.ts';
import { renderCannotRun, renderSummary } from '../report/summary/summary.ts';
import { messageOf } from '../util/errors.ts';
import { safeToPrint } from '../util/printable.ts';
import { redact } from '../util/secrets.ts';
import type { Api } from './github/api.ts';
import type { Inputs } from './inputs.ts';

interface Post {
  what: string;
  permission: string;
  send(api: Api): Promise<void>;
}

/** Returns how many of the `unannotated` findings, from the first on, are in the check run. */
export async function publishReport(inputs: Inputs, report: Report, unannotated: Finding[]): Promise<number> {
  let annotated = 0;
  const checkRun: Post = {
    what: 'The check run',
    permission: 'checks',
    async send(api) {
      const { head } = inputs.event;
      if (!head) throw new Error('the event names no commit');
      const { postCheckRun } = await import('./github/check-run.ts');
      const name = ['plugin-gate', ...scopeOf(inputs)].join(' / ');
      for await (const taken of postCheckRun(api, { name, head, report, findings: unannotated })) annotated = taken;
    },
  };
  const posts = comment(inputs, (maxBytes) => renderSummary(report, { maxBytes }));
  await sendAll(inputs, inputs.checkRun ? [...posts, checkRun] : posts);
  return annotated;
}

/** So that the comment does not go on saying that an earlier commit passed. */
export function publishCannotRun(inputs: Inputs, message: string): Promise<void> {
  return sendAll(
    inputs,
    comment(inputs, (maxBytes) => renderCannotRun(message, maxBytes)),
  );
}

/** What tells this step from the others that check the same commit. */
function scopeOf({ paths, merge, options: { shard } }: Inputs): string[] {
  const parts = [
    process.env.GITHUB_JOB,
    merge ? 'merge' : paths.join(', '),
    shard && `${shard.index} of ${shard.total}`,
  ];
  return parts.flatMap((part) => part || []);
}

function comment(inputs: Inputs, render: (maxBytes: number) => string): Post[] {
  const send = async (api: Api) => {
    const { pull, name } = inputs.event;
    if (pull === undefined) throw new Error(`the event ${name} has no pull request`);
    const { keepComment } = await import('./github/comment.ts');
    await keepComment(api, pull, [process.env.GITHUB_WORKFLOW, ...scopeOf(inputs)], render);
  };
  return inputs.comment ? [{ what: 'The comment', permission: 'pull-requests', send }] : [];
}

async function sendAll({ token }: Inputs, posts: Post[]): Promise<void> {
  if (posts.length === 0) return;
  const troubles: string[] = [];
  const fail = ({ what }: Post, reason: string) => troubles.push(`${what} was not written: ${reason}.`);
  try {
    const { connect, refusalOf } = await import('./github/api.ts');
    const api = connect(token);
    let rateLimit: string | undefined;
    for (const post of posts) {
      try {
        if (rateLimit) fail(post, rateLimit);
        else await post.send(api);
      } catch (error) {
        const { reason, isRateLimit } = refusalOf(error, post.permission);
        if (isRateLimit) rateLimit = reason;
        fail(post, reason);
      }
    }
  } catch (error) {
    for (const post of posts) fail(post, messageOf(error));
  }
  if (troubles.length > 0) core.notice(safeToPrint(redact(`${troubles.join(' ')} The step summary has the result.`)));
}
