import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { asFault } from '../../core/fault.ts';
import type { TraceEvent } from '../../core/trace.ts';
import { addSession, type Session } from '../../report/traces/database.ts';
import { TraceFolder } from '../../report/traces/folder.ts';
import { Messages } from '../../report/traces/messages.ts';
import { MOST_TURN_LOGS, TurnLogs } from '../../report/traces/turn-logs.ts';
import type { Failure } from '../../report/viewer/data.ts';
import { renderPage, unreadableNotes } from '../../report/viewer/html.ts';
import { Timeline } from '../../report/viewer/timeline.ts';
import type { CaseRun } from '../../stages/evals/run-eval.ts';
import { streamTrace } from '../../trace/stream.ts';
import { fileNamesOf } from '../../util/file-names.ts';
import { redact } from '../../util/secrets.ts';
import { excerpt, thousands } from '../../util/text.ts';

const MOST_FAILURES = 50;

/** Writes cases' turn logs, pages and database. */
export class TraceWriter {
  readonly #folder: TraceFolder;
  readonly #byPlugin: boolean;
  readonly #taken = new Set<string>();
  #database: string | undefined;

  constructor(dir: string, byPlugin: boolean) {
    this.#folder = new TraceFolder(dir);
    this.#byPlugin = byPlugin;
  }

  /** Returns what is missing from the files, in sentences. */
  async write(pluginName: string, run: CaseRun, status: Session['status']): Promise<string[]> {
    const plugin = redact(pluginName);
    const evalName = redact(run.suite.name);
    const title = redact(run.one.name);
    const id = this.#claim([...(this.#byPlugin ? [plugin] : []), evalName, title]);
    const failures = failuresOf(run);
    const timeline = new Timeline(failures);
    const messages = new Messages(id);
    const logs = new TurnLogs(id, !run.sessionFile, (name, text) => this.#folder.create(`${id}/${name}`, text));
    const { outcome } = run.trace;
    const notes: string[] = [];
    if (run.sessionFile) keepHeapSmall();

    this.#database ??= this.#folder.create('traces.db', '');
    const session = { id, title, plugin, eval: evalName, status, reason: failures[0]?.reason };
    await addSession(this.#database, session, async (add) => {
      const unread = await replay(run, (event) => {
        const message = messages.of(event);
        add(message);
        logs.see(event, message);
        timeline.see(event);
      });
      notes.push(...unread);
      const ending = outcome && messages.ending(outcome);
      if (ending) add(ending);
      logs.end(ending);
    });

    const cut = logs.isCut ? [`The turn logs of ${id} stop after ${thousands(MOST_TURN_LOGS)} files.`] : [];
    const source = run.sessionFile
      ? ` · a check of the recording ${basename(run.sessionFile)}, not of today's code`
      : '';
    const steps = timeline.finish(outcome);
    const page = renderPage({
      title,
      about: `Eval ${evalName} of ${plugin}${source}`,
      verdict: status === 'skipped' ? undefined : status,
      notes: [...notes, ...cut, ...timeline.notes],
      failures,
      steps,
      totals: timeline.totals,
    });
    this.#folder.create(`${id}/trace.html`, page);
    return cut;
  }

  /** A folder that no other case of the run has, even where case is ignored. */
  #claim(names: string[]): string {
    const wanted = names.map((name) => fileNamesOf([name]).get(name)).join('/');
    let path = wanted;
    for (let number = 2; this.#taken.has(path.toLowerCase()); number++) path = `${wanted}~${number}`;
    this.#taken.add(path.toLowerCase());
    return path;
  }
}

/** Writing makes much garbage and keeps little. Left alone, V8 lets the heap grow to several times what is in use. */
function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}

function failuresOf({ mismatches, halt }: CaseRun): Failure[] {
  const failures = mismatches.slice(0, MOST_FAILURES).map(({ reason, expected, actual, fix, call }) => ({
    reason: excerpt(reason, 1000),
    expected: excerpt(expected, 2000),
    actual: excerpt(actual, 2000),
    fix,
    call,
  }));
  return halt ? [...failures, { reason: excerpt(halt.message, 1000), actual: halt.detail, fix: halt.fix }] : failures;
}

/** Gives all of a case's events to `see`. Returns notes on what could not be read. */
async function replay({ sessionFile, trace }: CaseRun, see: (event: TraceEvent) => void): Promise<string[]> {
  if (!sessionFile) {
    for (const event of trace.events) see(event);
    return [];
  }
  return streamTrace(sessionFile, see).then(
    ({ unreadable }) => unreadableNotes(unreadable),
    (error) => [`The recording ${asFault(error).message}.`],
  );
}
