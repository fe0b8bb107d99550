import { type EventOf, GAP_COUNTS, type TraceEvent } from './trace.ts';

/** The calls of any further tools are only in the total. */
const MOST_TOOLS = 200;

/** Counts an event among those that were left out. */
export function addToGap(gap: EventOf<'gap'>, event: TraceEvent): void {
  if (event.type === 'gap') {
    for (const key of GAP_COUNTS) gap[key] += event[key];
    for (const [name, calls] of event.tools) addCalls(gap, name, calls);
    return;
  }
  if (event.type !== 'result') gap.steps++;
  if (event.type === 'result' && !event.ok) gap.errors++;
  if (event.type === 'message') gap.messages++;
  if (event.type === 'thought') gap.thoughts++;
  if (event.type === 'policy' || event.type === 'approval' || event.type === 'branch') gap.decisions++;
  if (event.type === 'call') {
    gap.calls++;
    addCalls(gap, event.name, 1);
  }
  if (event.type !== 'turn') return;
  gap.turns++;
  gap.input += event.usage?.input ?? 0;
  gap.output += event.usage?.output ?? 0;
}

function addCalls({ tools }: EventOf<'gap'>, name: string, calls: number): void {
  const entry = tools.find(([known]) => known === name);
  if (entry) entry[1] += calls;
  else if (tools.length < MOST_TOOLS) tools.push([name, calls]);
}
