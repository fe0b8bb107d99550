import { type CallCheck, type Flaw, findCalls } from '../check.ts';
import type { Breakage, CallRecord } from '../record.ts';

/** To copy an invalid input into an answer does little harm, unless the server loses its own error that way. */
const isHarmful = ({ result, step }: CallRecord): boolean =>
  result.status === 'malformed' && (step.valid || result.isErrorReport === true);

export const check: CallCheck = (log) => {
  const rule = 'server.protocol';
  const harmful = findCalls(log, isHarmful);
  const errors = harmful.map((call): Flaw => {
    const { text, fix } = call.result as Breakage;
    const name = call.step.subject.name.slice(log.server.length + 1);
    return { rule, call, isBroken: true, message: () => `server ${log.server} ${text}, in a call of ${name}`, fix };
  });
  const hasError = (name: string) => harmful.some(({ step }) => step.subject.name === name);
  const warnings = findCalls(log, ({ result }, { name }) => result.status === 'malformed' && !hasError(name)).map(
    (call): Flaw => ({
      rule,
      call,
      severity: 'warning',
      message: (names) => `an invalid call of ${names} gets an answer that clients refuse`,
      fix: 'check the arguments, and answer with isError: true',
    }),
  );
  return [...errors, ...warnings];
};
