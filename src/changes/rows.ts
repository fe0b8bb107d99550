// The rows that say what a change did. A measure that did not move has none, unless it has a limit.

import { movement, shortTimes } from '../core/measures.ts';
import type { ChangeReport, GateRow, Result } from '../core/report.ts';
import { tally } from '../core/totals.ts';
import type { GateTable } from '../stages/gate-table.ts';
import { count, excerpt, listSome, thousands } from '../util/text.ts';

export function changeRows(table: GateTable): GateRow[] {
  const { change } = table.plugin;
  if (!change) return [];
  const rows = [
    ...tokens(table, change),
    ...parts(table, change),
    ...functions(table, change),
    ...calls(table, change),
    ...behaviour(table),
    ...version(table),
    ...measures(table, change),
  ];
  if (rows.length > 0) return rows;
  return [note('Change', `${inShort(change)} since ${change.base?.slice(0, 7)}`, 'passed')];
}

function inShort({ isNew, files }: ChangeReport): string {
  if (isNew) return 'the plugin is new';
  if (files === undefined) return 'nothing that is measured changed';
  return files === 0 ? 'nothing changed' : `no definition changed, but ${count(files, 'file')} did`;
}

function parts(table: GateTable, { parts: edited = [] }: ChangeReport): GateRow[] {
  if (edited.length === 0) return [];
  const removals = edited.filter(({ what }) => what === 'removed').map(({ name }) => name);
  const findings = table.take(
    ({ rule, subject = '' }) =>
      rule === 'change.weakened' || (rule === 'change.breaking' && removals.includes(subject)),
  );
  const named = edited.map(
    ({ name, what }) => `${excerpt(name, 80)} ${['added', 'removed'].includes(what) ? what : 'edited'}`,
  );
  return [note('Change: parts', listSome([...new Set(named)], 5), table.resultOf(findings, 'passed'))];
}

const note = (gate: string, measured: string, result: Result): GateRow => ({ gate, measured, limit: '', result });

function tokens(table: GateTable, { tokens: delta, unmeasured, maxTokenIncrease: most }: ChangeReport): GateRow[] {
  const findings = table.take(({ rule }) => rule === 'change.tokens' || rule === 'change.unmeasured');
  const growth = delta ? delta.after - delta.before : 0;
  if (!unmeasured && (!delta || (growth === 0 && most === undefined))) return [];
  const sign = growth > 0 ? '+' : '-';
  const amount = growth === 0 ? '' : ` (${sign}${thousands(Math.abs(growth))})`;
  const isOver = most !== undefined && growth > most;
  const whenWithin = unmeasured ? 'skipped' : 'passed';
  return [
    {
      gate: 'Change: tokens',
      measured: [delta && movement(delta) + amount, unmeasured].filter(Boolean).join('; '),
      limit: most === undefined ? '' : `+${count(most, 'token')}`,
      result: table.resultOf(findings, isOver ? 'warning' : whenWithin),
    },
  ];
}

const OF_FUNCTIONS = ['change.breaking', 'change.writes', 'change.read-only', 'change.empty'];

function functions(table: GateTable, change: ChangeReport): GateRow[] {
  const { added, removed, breaking, noLongerReadOnly, nowReadOnly = [], edited = [] } = change;
  const findings = table.take(({ rule }) => OF_FUNCTIONS.includes(rule));
  const kinds = {
    added,
    removed,
    breaking,
    'no longer read-only': noLongerReadOnly,
    'now read-only': nowReadOnly,
    edited: [...new Set(edited.map(({ name }) => name))],
  };
  const parts = Object.entries(kinds).flatMap(([how, { length }]) => (length > 0 ? `${thousands(length)} ${how}` : []));
  if (parts.length + findings.length === 0) return [];
  const measured = parts.join(', ') || tally(findings);
  return [note('Change: functions', measured, table.resultOf(findings, 'passed'))];
}

function calls(table: GateTable, { regressed = [], unmeasured }: ChangeReport): GateRow[] {
  const findings = table.take(({ rule }) => rule === 'change.throws' || rule === 'change.refuses');
  const skips = table.plugin.skipped
    .filter(({ stage, reason }) => stage === 'base' && reason !== unmeasured)
    .map(({ reason }) => note('Change: the base', reason, 'skipped'));
  if (findings.length === 0) return skips;
  const measured = regressed.length > 0 ? `${count(regressed.length, 'function')} stopped answering` : tally(findings);
  return [note('Change: calls', measured, table.resultOf(findings, 'passed')), ...skips];
}

function behaviour(table: GateTable): GateRow[] {
  const findings = table.take(({ rule }) => rule === 'change.behaviour');
  const compared = table.plugin.behaviour;
  if (!compared && findings.length === 0) return [];
  const found = compared?.differences.length ? count(compared.differences.length, 'difference') : 'no difference';
  const measured = compared ? `${found} in ${count(compared.calls, 'call')}` : 'not compared';
  return [note('Change: behaviour', measured, table.resultOf(findings, 'passed'))];
}

function version(table: GateTable): GateRow[] {
  const findings = table.take(({ rule }) => rule === 'change.version');
  if (findings.length === 0) return [];
  return [note('Change: version', 'the same as before', table.resultOf(findings, 'passed'))];
}

function measures({ plugin }: GateTable, { coverage, amplification, oldFindings }: ChangeReport): GateRow[] {
  const rows: GateRow[] = [];
  if (coverage && coverage.before !== coverage.after) {
    const moved = movement(coverage, (percent) => `${percent}%`);
    rows.push(note('Change: coverage', moved, coverage.after < coverage.before ? 'warning' : 'passed'));
  }
  const [worst, ...more] = amplification.toSorted((a, b) => b.after / b.before - a.after / a.before);
  if (worst) {
    const others = more.length > 0 ? `, and ${thousands(more.length)} more moved` : '';
    const isFlagged = (name: string) => plugin.probe?.some((one) => one.function === name && one.flagged);
    const isWorse = amplification.some((one) => one.after > one.before && isFlagged(one.function));
    const moved = `${worst.function} ${movement(worst, shortTimes)}${others}`;
    rows.push(note('Change: amplification', moved, isWorse ? 'warning' : 'passed'));
  }
  if (oldFindings) rows.push(note('Old findings', `${thousands(oldFindings)} left out by only-new`, 'skipped'));
  return rows;
}
