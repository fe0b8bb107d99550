import { CannotRun, codeOf } from '../util/errors.ts';
import { safeToPrint } from '../util/printable.ts';
import { redact } from '../util/secrets.ts';

/** Resolves once the text is flushed. A reader that has left, like `head`, does not change the verdict. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (!error || codeOf(error) === 'EPIPE' || codeOf(error) === 'EOF') resolve();
      else reject(new CannotRun(`Could not write to standard output: ${error.message}.`));
    });
  });
}

export function printError(message: string): void {
  process.stderr.write(`${safeToPrint(`error: ${redact(message)}`)}\n`);
}

export function wantsColour(): boolean {
  return Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}
