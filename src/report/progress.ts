import { LOG_LEVELS, type LogLevel, type Progress } from '../core/progress.ts';
import { clip, oneLine, safeToPrint } from '../util/printable.ts';
import { redact } from '../util/secrets.ts';

/** A status line on a terminal is redrawn this often; a log gains a line this often. */
const REDRAW_MS = 100;
const LOG_MS = 5000;
/** How often a log repeats that the same thing is still under way. */
const REPEAT_MS = 30_000;
const ERASE_LINE = '\r\x1b[2K';

export interface ProgressStream {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

/** Shows a run's progress: one line that is rewritten on a terminal, a line now and then anywhere else. */
export class ProgressPrinter implements Progress {
  private readonly stream: ProgressStream;
  private readonly level: LogLevel;
  private readonly rewrites: boolean;
  private readonly timer: NodeJS.Timeout;
  private readonly startedAt = Date.now();
  private shownAt = this.startedAt;
  private shown = '';
  private current = '';

  constructor(stream: ProgressStream, level: LogLevel = 'info') {
    this.stream = stream;
    this.level = level;
    this.rewrites = Boolean(stream.isTTY) && process.env.TERM !== 'dumb';
    // One long step, such as an install, says what it is only once.
    this.timer = setInterval(() => this.showIfDue(), REDRAW_MS).unref();
  }

  working(text: string): void {
    if (!this.wants('info')) return;
    this.current = text;
    this.showIfDue();
  }

  log(level: LogLevel, text: string): void {
    if (!this.wants(level)) return;
    this.erase();
    this.stream.write(`${safeToPrint(`${level}: ${redact(text).trimEnd()}`)}\n`);
  }

  stop(): void {
    clearInterval(this.timer);
    this.current = '';
    this.erase();
  }

  private wants(level: LogLevel): boolean {
    return LOG_LEVELS.indexOf(level) >= LOG_LEVELS.indexOf(this.level);
  }

  private showIfDue(): void {
    const now = Date.now();
    const logPause = this.current === this.shown ? REPEAT_MS : LOG_MS;
    if (!this.current || now - this.shownAt < (this.rewrites ? REDRAW_MS : logPause)) return;
    this.shown = this.current;
    this.shownAt = now;
    const line = safeToPrint(`[${Math.floor((now - this.startedAt) / 1000)}s] ${oneLine(redact(this.current))}`);
    // A line that wraps could not be erased.
    this.stream.write(this.rewrites ? ERASE_LINE + clip(line, (this.stream.columns || 80) - 1) : `${line}\n`);
  }

  private erase(): void {
    if (!this.rewrites || !this.shown) return;
    this.stream.write(ERASE_LINE);
    this.shown = '';
  }
}
