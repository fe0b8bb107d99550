// A server may start with no key, and ask for one only when it is called.
import type { Sources } from '../plugin/sources.ts';
import { findWantedVariables } from '../servers/errors/lacks.ts';
import { placeholderFor } from '../servers/guess/placeholders.ts';
import type { StartPlan } from '../servers/start-plan.ts';
import type { Environment } from '../system/environment.ts';
import { namesSecret } from '../system/placeholders.ts';
import type { CallRecord } from './record.ts';

const SETTING = /_(URL|URI|ENDPOINT|HOST|DOMAIN|ID|USER|USERNAME|EMAIL|REGION|DIR|PATH)$/;
const LACKS_KEY =
  /\b(api.?key|token|credentials?)\b.{0,40}\b(required|missing|not (set|configured|provided))|\b(missing|no) (\w+ )?(api.?key|token|credentials)\b/i;
const MOST_FROM_README = 3;

/** Placeholders for the variables that a refusal asks for and that the server does not have. */
export function findWantedKeys(
  { error, result }: CallRecord,
  { launch, variables, missing }: StartPlan,
  sources: Sources,
  readme = '',
): Environment | undefined {
  if (!error || result.status !== 'refused' || launch.kind === 'remote') return undefined;
  const given = [...Object.keys({ ...variables, ...launch.env }), ...missing];
  const named = findWantedVariables(error, sources).filter((name) => namesSecret(name) || SETTING.test(name));
  const asked = named.length === 0 && LACKS_KEY.test(result.text) ? listDocumentedKeys(readme) : named;
  const wanted = asked.filter((name) => !given.includes(name));
  return wanted.length > 0 ? Object.fromEntries(wanted.map((name) => [name, placeholderFor(name)])) : undefined;
}

function listDocumentedKeys(readme: string): string[] {
  const names = new Set(readme.match(/\b[A-Z][A-Z\d]{0,40}(?:_[A-Z\d]{1,40}){1,8}\b/g));
  return [...names].filter((name) => namesSecret(name) && !/^(YOUR|MY)_/.test(name)).slice(0, MOST_FROM_README);
}
