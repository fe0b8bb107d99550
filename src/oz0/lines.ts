// Reads the kinds of text line that oz0's manual shows. Its JSON has no published shape, so it is never asked for.
import type { ProbeReport } from '../core/report.ts';
import type { Severity } from '../core/rules.ts';

const FINDING = /^(error|warning): (.+)$/;
const FIX = /^\s+fix: (.+)$/;
const FIXED = /^fixed: (.+)$/;
const FIXABLE = /^\d+ of these can be fixed for you/;
const BUDGET =
  /^Tool budget \(estimate\): (?:agent (.+?)|plugin, [\d,]+ functions?), about ([\d,]+) of ([\d,]+) tokens/;
const PROBE = /^probe (\S+): x(\d+(?:\.\d+)?) \(small (\d+) B, large (\d+) B, again \[([\d ]*)\] B\)(?:: (.+))?$/;

export interface Budget {
  /** Missing for the plugin's own budget. */
  agent?: string;
  tokens: number;
  budget: number;
}

export interface Lines {
  findings: { severity: Severity; text: string; fix?: string }[];
  fixed: string[];
  budgets: Budget[];
  probes: ProbeReport[];
  /** Some line was of no known kind. */
  hasUnread: boolean;
}

const numberOf = (text = ''): number => Number(text.replaceAll(',', ''));

export function readLines(output: string): Lines {
  const read: Lines = { findings: [], fixed: [], budgets: [], probes: [], hasUnread: false };
  let open: Lines['findings'][number] | undefined;
  for (const line of output.split(/\r?\n/).map((each) => each.trimEnd())) {
    const [finding, fix, fixed, budget, probe] = [FINDING, FIX, FIXED, BUDGET, PROBE].map((kind) => kind.exec(line));
    const above = open;
    open = undefined;
    if (finding) {
      open = { severity: finding[1] as Severity, text: finding[2] ?? '' };
      read.findings.push(open);
    } else if (fix && above) above.fix = fix[1];
    else if (fixed) read.fixed.push(fixed[1] ?? '');
    else if (budget) read.budgets.push({ agent: budget[1], tokens: numberOf(budget[2]), budget: numberOf(budget[3]) });
    else if (probe) read.probes.push(probeOf(probe));
    else if (line && !FIXABLE.test(line)) read.hasUnread = true;
  }
  return read;
}

function probeOf([, name = '', multiplier, small, large, again = '', reason]: RegExpExecArray): ProbeReport {
  return {
    function: name,
    multiplier: Number(multiplier),
    flagged: reason !== undefined,
    sizes: { small: Number(small), large: Number(large), again: again.split(' ').filter(Boolean).map(Number) },
    reason,
  };
}
