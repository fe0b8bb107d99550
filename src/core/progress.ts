export const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** How a run says what it is doing. Texts may come from a plugin: whoever prints them makes them safe to print. */
export interface Progress {
  /** What is under way now. Called for every case, so showing it is the receiver's choice. */
  working(text: string): void;
  log(level: LogLevel, text: string): void;
}
