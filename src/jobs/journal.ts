import { appendFileSync, readFileSync, truncateSync } from 'node:fs';
import { Fault } from '../core/fault.ts';
import { isFile } from '../util/files.ts';
import { isObject, tryJson } from '../util/json.ts';

const HEADER = `${JSON.stringify({ schema: 'plugin-gate.journal.v1' })}\n`;

/** The answers that a job has had. A restarted job starts from the top, and gets these instead of asking again. */
export class Journal {
  readonly #answers = new Map<string, unknown>();
  readonly #file: string | undefined;

  /** With no file, the journal ends with the process. */
  constructor(file?: string) {
    this.#file = file;
    if (file !== undefined) this.#load(file);
  }

  async step<T>(key: string, ask: () => Promise<T>): Promise<T> {
    if (this.#answers.has(key)) return this.#answers.get(key) as T;
    const answer = await ask();
    if (this.#file !== undefined) appendFileSync(this.#file, `${JSON.stringify({ key, answer })}\n`);
    this.#answers.set(key, answer);
    return answer;
  }

  #load(file: string): void {
    const bytes = isFile(file) ? readFileSync(file) : Buffer.alloc(0);
    // A crash can tear the last record. It is cut off, and its step is taken again.
    const whole = bytes.lastIndexOf('\n') + 1;
    if (whole < bytes.length) truncateSync(file, whole);
    if (whole === 0) appendFileSync(file, HEADER);
    const [header, ...lines] = bytes.toString('utf8', 0, whole).split('\n').slice(0, -1);
    if (header !== undefined && `${header}\n` !== HEADER) throw damaged(1);
    lines.forEach((line, index) => {
      const record = tryJson(line);
      if (!isObject(record) || typeof record.key !== 'string') throw damaged(index + 2);
      this.#answers.set(record.key, record.answer);
    });
  }
}

const damaged = (line: number): Fault =>
  new Fault('drill.runtime', `the job's journal is damaged at line ${line}`, 'run the drill again');
