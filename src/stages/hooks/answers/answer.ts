// What a host makes of a hook's exit code and output.
import { isObject, type JsonObject, objectOf, tryJson } from '../../../util/json.ts';

/** The strongest first: of several hooks' decisions, the host takes that one. */
export const DECISIONS = ['deny', 'ask', 'allow', 'none'] as const;
export type Decision = (typeof DECISIONS)[number];

export interface Answer {
  decision: Decision;
  /** The reason, the context and the message that it gave. */
  text: string;
  /** The host reports the hook as failed, for its exit code. */
  hasFailed?: boolean;
  /** Why the host drops what it printed. `why` reads on from "the hook ". */
  flaw?: Flaw;
}

export interface Flaw {
  why: string;
  fix: string;
}

export interface Ended {
  exitCode?: number;
  stdout: string;
  stderr: string;
}

export const dropped = (why: string, fix: string): Answer => ({ decision: 'none', text: '', flaw: { why, fix } });

export function objectIn(text: string): JsonObject | undefined {
  const value = tryJson(text);
  return isObject(value) ? value : undefined;
}

export const specificOf = (output: JsonObject): JsonObject => objectOf(output.hookSpecificOutput);

export function textOf(output: JsonObject): string {
  const specific = specificOf(output);
  const message = isObject(specific.decision) ? specific.decision.message : undefined;
  const texts = [
    specific.permissionDecisionReason,
    message,
    output.reason,
    specific.additionalContext,
    output.systemMessage,
    output.stopReason,
  ];
  return texts.filter((text) => typeof text === 'string').join('\n');
}

/** For output that is not one JSON object, and yet was meant as an answer. Text for the model may quote any JSON. */
export function garbled(stdout: string, isForModel = false): Answer | undefined {
  const isAnswer = /hookEventName|"decision": ?"block"/.test(stdout) && /^\{|\}$/.test(stdout.trim());
  if (isForModel && !isAnswer) return undefined;
  if (
    !/\{\s{0,80}["'](hookSpecificOutput|decision|continue|systemMessage|permission|permissionDecision)["']\s{0,9}:/.test(
      stdout,
    )
  )
    return undefined;
  const isMixed = !stdout.trim().startsWith('{') || !stdout.trim().endsWith('}');
  if (isMixed)
    return dropped('prints other text beside its JSON, so its answer is lost', 'print everything else to stderr');
  return dropped('prints JSON that does not parse, so its answer is lost', 'print one object, made by a JSON library');
}

/** For fields that count only inside `hookSpecificOutput`. */
export function misplaced(output: JsonObject, event: string): Answer | undefined {
  const field = ['permissionDecision', 'additionalContext', 'updatedInput'].find(
    (name) => output[name] && !specificOf(output)[name],
  );
  if (!field) return undefined;
  return dropped(
    `prints ${field} at the top of its JSON, where it is ignored`,
    `print { "hookSpecificOutput": { "hookEventName": "${event}", "${field}": … } }`,
  );
}

/** For an answer that decides nothing, and yet has a refusal in a field that the host does not read. */
export function unreadRefusal(output: JsonObject, event: string): Answer | undefined {
  const isRefusal = ([field, value]: [string, unknown]) =>
    /^(deny|block(ed)?)$/.test(value === true ? field : String(value));
  const [field] = [output, specificOf(output)].flatMap(Object.entries).find(isRefusal) ?? [];
  if (!field) return undefined;
  const right =
    event === 'PreToolUse' ? 'hookSpecificOutput.permissionDecision as "deny"' : 'decision as "block", at the top';
  return dropped(`refuses in a field ${field} that is not read, so nothing is blocked`, `give ${right}`);
}

export function unknownValue(field: string, value: unknown, known: readonly string[]): Answer | undefined {
  if (value === undefined || known.includes(String(value))) return undefined;
  return dropped(
    `gives the ${field} ${JSON.stringify(value)}, which the host does not know, so its answer is lost`,
    `give ${known.join(' or ')}, or leave ${field} out`,
  );
}
