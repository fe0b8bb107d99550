// Says what a function that never answered refused, and what would open it.
import { rateBlame } from '../servers/inputs/blame.ts';
import { listSome } from '../util/text.ts';
import { type CallRecord, summarise } from './record.ts';

const ABOUT_ACCESS = /api.?key|credential|unauthori[sz]ed|authenticat|\blog ?in\b/i;

/** `calls` are the function's made-up calls, none of which succeeded. */
export function explainRefusal(calls: [CallRecord, ...CallRecord[]]): string {
  const call = pickCommonest(calls);
  const remedy = findRemedy(call);
  return remedy ? `${summarise(call)} (${remedy})` : summarise(call);
}

/** A refusal that another input mended comes once, and the one that stood in the way comes again and again. */
function pickCommonest(calls: [CallRecord, ...CallRecord[]]): CallRecord {
  const countAlike = (call: CallRecord): number =>
    calls.filter((other) => other.result.text === call.result.text).length;
  return calls.reduce((best, call) => (countAlike(call) > countAlike(best) ? call : best));
}

function findRemedy({ step, result, error, observed }: CallRecord): string | undefined {
  if (observed.lacks) return `to open it, give it ${observed.lacks}, which the sandbox lacks`;
  if (result.status !== 'refused' || error?.mistake) return undefined;
  if (ABOUT_ACCESS.test(result.text)) return 'to open it, name its key under env in plugin-gate.yaml and write an eval';
  const args = Object.entries(step.input).map(([name, value]) => ({ name, value }));
  if (args.length === 0) return undefined;
  const scores = rateBlame(result.text, args);
  const blamed = args.filter((_, index) => scores[index] === Math.max(1, ...scores)).map(({ name }) => name);
  if (blamed.length === 0) return 'to open it, write an eval with an input that it accepts';
  return `it refused ${listSome(blamed, 3)}; to open it, give a value that it accepts in an eval or in the schema's examples`;
}
