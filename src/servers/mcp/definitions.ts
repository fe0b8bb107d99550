// Holds each listed function to the official client's schema. A listing is kept whatever is found here.
import { isDeepStrictEqual } from 'node:util';
import type { Fault } from '../../core/fault.ts';
import type { ToolDefinition } from '../../core/tool.ts';
import { isObject } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import type { Era } from '../revisions.ts';
import { refused } from './refusal.ts';
import type { Issue } from './schemas.ts';

/** Lint reports these at their place in the listing, as `definition.invalid` or `definition.root`. */
const LEFT_TO_LINT = /^(description|outputSchema|inputSchema(\.type)?|annotations(\.\w+Hint)?)$/;

/** A server tends to make the same mistake in every function. */
const MOST_FAULTS = 5;

/** `linted` is the listing that lint sees, which for a server of both eras is that of the older one. */
export async function definitionFaults(tools: ToolDefinition[], era: Era, linted = tools): Promise<Fault[]> {
  const { issuesOf } = await import('./schemas.ts');
  const faults: Fault[] = [];
  for (const tool of tools) {
    const subject = `lists ${excerpt(tool.name, 80)} with`;
    const issues = issuesOf(era, 'tool', tool).filter((issue) => !isLinted(issue, tool, linted));
    const fault =
      issues.length > 0 ? refused(`${subject} a definition`, issues, tool) : await danglingRef(subject, tool);
    if (fault) faults.push(fault);
    if (faults.length === MOST_FAULTS) break;
  }
  return faults;
}

function isLinted({ path }: Issue, tool: ToolDefinition, linted: ToolDefinition[]): boolean {
  const field = String(path[0]);
  const twin = linted.find(({ name }) => name === tool.name);
  return LEFT_TO_LINT.test(path.join('.')) && twin !== undefined && isDeepStrictEqual(twin[field], tool[field]);
}

/** Compiling is slow, so a schema with no reference in it waits for its function's first answer. */
async function danglingRef(subject: string, { outputSchema }: ToolDefinition): Promise<Fault | undefined> {
  if (!isObject(outputSchema) || !JSON.stringify(outputSchema).includes('"$ref":')) return undefined;
  const { unusable, whyUnusable } = await import('./output-schema.ts');
  const reason = whyUnusable(outputSchema);
  return reason === undefined ? undefined : unusable(subject, reason);
}
