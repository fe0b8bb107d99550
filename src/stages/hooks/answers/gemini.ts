// As Gemini CLI 0.72.0 reads a hook's answer.
import {
  type Answer,
  type Decision,
  dropped,
  type Ended,
  garbled,
  objectIn,
  specificOf,
  textOf,
  unknownValue,
} from './answer.ts';

const DECISIONS: Record<string, Decision> = {
  deny: 'deny',
  block: 'deny',
  ask: 'ask',
  allow: 'allow',
  approve: 'allow',
};
const CAN_BLOCK = ['BeforeTool', 'AfterTool', 'BeforeAgent', 'AfterAgent', 'BeforeModel', 'AfterModel'];

export function geminiAnswer(event: string, { exitCode, stdout, stderr }: Ended): Answer {
  const printed = stdout.trim() || stderr.trim();
  const canBlock = CAN_BLOCK.includes(event);
  const output = objectIn(printed);
  if (!output) {
    if (exitCode === 0) return garbled(stdout, !canBlock) ?? { decision: 'none', text: printed };
    if (exitCode === 2 && canBlock && !printed)
      return dropped('exits with 2 and no reason, which blocks nothing', 'print the reason to stderr');
    // Any code above 1 blocks, even that of a crash.
    const blocks = canBlock && exitCode !== 1 && printed !== '';
    return { decision: blocks ? 'deny' : 'none', text: printed, hasFailed: exitCode !== 2 };
  }
  if (output.decision === undefined && specificOf(output).permissionDecision === 'deny')
    return dropped(
      'gives a permissionDecision, which this host does not read',
      'print { "decision": "deny", "reason": … }',
    );
  const decision = canBlock && output.continue !== false ? DECISIONS[String(output.decision)] : undefined;
  return (
    unknownValue('decision', output.decision ?? undefined, Object.keys(DECISIONS)) ?? {
      decision: decision ?? 'none',
      text: textOf(output),
    }
  );
}
