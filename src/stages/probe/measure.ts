// The sizes of one function's answers, from the records of the probe's calls.
import { isMeasurable } from '../../calls/plans/sizes.ts';
import { type Breakage, type CallRecord, isAnswer } from '../../calls/record.ts';
import { MAX_ANSWER_TOKENS, type ToolResult } from '../../core/tool.ts';
import { formatDuration } from '../../util/duration.ts';
import { asText } from '../../util/json.ts';
import { tokensInBytes } from '../../util/tokens.ts';
import { isEcho } from './echo.ts';
import { growthOf, largestOf, type Measurement, type Sizes } from './verdict.ts';

const INPUTS = { small: 'the small input', large: 'the large input', again: 'the repeated small input' };

/** In bytes. */
type AnswerSize = Record<'text' | 'structured', number>;

const listAnswers = (calls: CallRecord[]): ToolResult[] =>
  calls.flatMap(({ result }) => (isAnswer(result) && result.whole) || []);

/** `paths` are this machine's, and `timeout` is what each call had. */
export function measure(calls: CallRecord[], paths: string[], timeout: number): Omit<Measurement, 'server' | 'name'> {
  const ofSize = (size: keyof typeof INPUTS) => calls.filter((call) => call.step.size === size && isMeasurable(call));
  const [small, large, again] = [ofSize('small'), ofSize('large'), ofSize('again')];
  // One refusal among the small inputs, or among the large ones, does not matter if another was answered.
  const isMadeUpFor = ({ step, result }: CallRecord) =>
    isAnswer(result) && step.size !== 'again' && ofSize(step.size ?? 'small').length > 0;
  const failures = calls.filter((call) => !isMeasurable(call) && !isMadeUpFor(call));
  const failure = failures.find(({ result }) => !isAnswer(result)) ?? failures[0];
  const fault = failure && !isAnswer(failure.result) ? failure.result : undefined;
  const excesses = listAnswers(calls).flatMap(({ text, structured }) => {
    const sizes = [text, asText(structured)].map((part) => tokensInBytes(Buffer.byteLength(part)));
    return sizes.find((tokens) => tokens > MAX_ANSWER_TOKENS) ?? [];
  });
  const found = {
    again: [],
    fault,
    unmeasured: failure && explainFailure(fault, INPUTS[failure.step.size ?? 'small'], timeout),
    tokens: excesses.length > 0 ? Math.max(...excesses) : undefined,
    overflowed: fault?.status === 'oversized' || undefined,
    isFromEval: calls[1]?.step.size === 'small' || undefined,
  };

  const measureEach = (some: CallRecord[]) =>
    listAnswers(some).map((answer): AnswerSize => {
      const json = asText(answer.structured);
      return {
        text: portableSize(answer, paths),
        structured: portableSize({ text: json, bytes: Buffer.byteLength(json) }, paths),
      };
    });
  const [first] = measureEach(small);
  if (!first) return found;
  const givesInputBack = (call: CallRecord) =>
    listAnswers([call]).every(
      ({ text, structured, bytes }) =>
        // Pictures and sound are in its bytes, and not in its text.
        bytes === Buffer.byteLength(text) &&
        [text, asText(structured)].every((part) =>
          isEcho(call.step.input, part, Math.max(first.text, first.structured)),
        ),
    );
  const echoes = failure?.step.size !== 'large' && large.every(givesInputBack);
  return { ...found, echoes, ...pickSizes(first, measureEach(large), measureEach(again)) };
}

/** A host gives its model the text or the structured content, so the one that is larger and grows more counts. */
function pickSizes(small: AnswerSize, large: AnswerSize[], again: AnswerSize[]): Sizes & Pick<Measurement, 'ofText'> {
  const sizesOf = (part: 'text' | 'structured'): Sizes => ({
    small: small[part],
    large: large.length > 0 ? Math.max(...large.map((size) => size[part])) : undefined,
    again: again.map((size) => size[part]),
  });
  const text = sizesOf('text');
  // Where the small input gave none, it has grown from what the model read in its place.
  const structured = { ...sizesOf('structured'), small: small.structured || small.text };
  const isWorse = largestOf(structured) > largestOf(text) && growthOf(structured) > growthOf(text);
  return isWorse ? { ...structured, ofText: text } : text;
}

/** Each of this machine's paths counts as one byte, so that a size is the same in any folder. */
function portableSize({ text, bytes }: Pick<ToolResult, 'text' | 'bytes'>, paths: string[]): number {
  const spellings = paths
    .filter((path) => path.length > 1)
    .flatMap((path) => [path, JSON.stringify(path).slice(1, -1)]);
  const portable = spellings.reduce((rest, path) => rest.replaceAll(path, '/'), text);
  return bytes - Buffer.byteLength(text) + Buffer.byteLength(portable);
}

/** In our own words: a fault's message can quote the server, and the reason is committed, so it must not be reworded. */
function explainFailure(fault: Breakage | undefined, which: string, timeout: number): string {
  switch (fault?.rule) {
    case undefined:
      return `it answered ${which} with an error`;
    case 'server.timeout':
      return `it did not answer ${which} within ${formatDuration(timeout)}`;
    case 'server.oversized':
      return `its answer to ${which} was too large to read`;
    case 'server.protocol':
      return `its answer to ${which} was not valid MCP`;
    case 'server.unsupported':
      return `it answered ${which} by asking for what the gate does not offer`;
    case 'server.start':
      return 'its server did not start again';
    default:
      return `its server broke on ${which}`;
  }
}
