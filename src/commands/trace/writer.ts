import { basename } from 'node:path';
import type { Report } from '../../core/report.ts';
import { addNotes, addSession, DATABASE_FILE, type Note, type Session } from '../../report/traces/database.ts';
import { TraceFolder } from '../../report/traces/folder.ts';
import { Messages } from '../../report/traces/messages.ts';
import { type LogLimits, TurnLogs } from '../../report/traces/turn-logs.ts';
import type { IndexEntry } from '../../report/viewer/data.ts';
import { renderIndex, renderPage, unreadableNotes } from '../../report/viewer/html.ts';
import type { CaseRun } from '../../stages/evals/run-eval.ts';
import type { Excerpt } from '../../trace/excerpt.ts';
import { fileNamesOf } from '../../util/file-names.ts';
import { redact } from '../../util/secrets.ts';
import { count, thousands } from '../../util/text.ts';
import { type CaseEvents, eventsOf } from './case-events.ts';
import { endingOf, failuresOf } from './failures.ts';
import { casePage, excerptForPage, indexEntry } from './page.ts';
import { indexOf } from './run-index.ts';

const LOGS: LogLimits = { files: 1000, repeating: 50 };
/** Logs are the slowest to write, and those of a recording with a gap cannot be whole anyway. */
const LOGS_WITH_GAP: LogLimits = { files: 50, repeating: 5 };

/** Writes cases' turn logs, pages and database, and the index of them. */
export class TraceWriter {
  readonly #folder: TraceFolder;
  readonly #byPlugin: boolean;
  readonly #taken = new Set<string>();
  readonly #entries: IndexEntry[] = [];
  readonly #notes: Note[] = [];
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
    const recording = run.sessionFile && redact(basename(run.sessionFile));
    const session = { id, title, plugin, eval: evalName, status, recording, failures: failuresOf(run) };
    const events = eventsOf(run);
    // The logs and the database may hold more than a page should.
    const forPage = excerptForPage(session.failures);

    const cut = await this.#writeMessages(session, run, events, forPage);
    const facts = { session, ending: endingOf(run), notes: [...unreadableNotes(events.unreadable), ...cut] };
    this.#notes.push(...facts.notes.map((text): Note => [id, text]));
    const back = '../'.repeat(id.split('/').length) + this.#folder.indexName;
    const page = casePage(facts, forPage.finish(), back);
    this.#folder.create(`${id}/trace.html`, renderPage(page));
    this.#entries.push(indexEntry(facts, `${id}/trace.html`));
    return cut;
  }

  /** Returns the file's path. */
  async writeIndex(report: Report | undefined): Promise<string> {
    const index = indexOf(this.#entries, report);
    const notes = [...this.#notes, ...index.notes.map((text): Note => [null, text])];
    if (this.#database && notes.length > 0) await addNotes(this.#database, notes);
    return this.#folder.create(this.#folder.indexName, renderIndex(index));
  }

  /** The turn logs and the rows of the database. Returns what is missing from them. */
  async #writeMessages(session: Session, run: CaseRun, events: CaseEvents, forPage: Excerpt): Promise<string[]> {
    const { id } = session;
    const { leftOut } = events;
    const limits = leftOut > 0 ? LOGS_WITH_GAP : LOGS;
    const messages = new Messages(id);
    const logs = new TurnLogs(id, !run.sessionFile, limits, (name, text) => this.#folder.create(`${id}/${name}`, text));
    const ending = endingOf(run);
    this.#database ??= this.#folder.create(DATABASE_FILE, '');
    await addSession(this.#database, session, async (add) => {
      await events.each((event) => {
        const message = messages.of(event);
        add(message);
        logs.see(event, message);
        forPage.see(event);
      });
      const last = ending && messages.ending(ending);
      if (last) add(last);
      logs.end(last);
    });
    const notes: string[] = [];
    if (leftOut > 0) notes.push(`The traces of ${id} leave out ${count(leftOut, 'step')} of the recording's middle.`);
    if (logs.isCut) notes.push(`The turn logs of ${id} stop after ${thousands(limits.files)} files.`);
    return notes;
  }

  /** A folder that no other case of the run has, even where case is ignored, and that is none of the run's own files. */
  #claim(names: string[]): string {
    const [top = '', ...below] = names.map((name) => fileNamesOf([name]).get(name));
    const isReserved = [DATABASE_FILE, this.#folder.indexName].includes(top.toLowerCase());
    const wanted = [isReserved ? `${top}~` : top, ...below].join('/');
    let path = wanted;
    for (let number = 2; this.#taken.has(path.toLowerCase()); number++) path = `${wanted}~${number}`;
    this.#taken.add(path.toLowerCase());
    return path;
  }
}
