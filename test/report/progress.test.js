import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProgressPrinter } from '../../src/report/progress.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm');
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function printer(stream = {}, level = 'info') {
  const written = [];
  return { written, progress: new ProgressPrinter({ ...stream, write: (text) => written.push(text) }, level) };
}

test('a log gets nothing from a short run, and a line every five seconds from a long one', () => {
  const { written, progress } = printer();
  for (let i = 1; i <= 12; i++) {
    progress.working(`case ${i}`);
    vi.advanceTimersByTime(1000);
    if (i === 4) expect(written).toEqual([]);
  }
  expect(written).toEqual(['[5s] case 5\n', '[10s] case 10\n']);
});

test('one long step is repeated every half minute', () => {
  const { written, progress } = printer();
  progress.working('installing');
  vi.advanceTimersByTime(40_000);
  expect(written).toEqual(['[5s] installing\n', '[35s] installing\n']);
});

test('a terminal gets one line that fits, and is left clean', () => {
  const { written, progress } = printer({ isTTY: true, columns: 20 });
  progress.working('listing\na very long name');
  vi.advanceTimersByTime(100);
  progress.stop();
  vi.advanceTimersByTime(1000);
  expect(written).toEqual(['\r\x1b[2K[0s] listing a ver…', '\r\x1b[2K']);
});

test('the log level filters, and what is left is inert', () => {
  const { written, progress } = printer({}, 'warn');
  progress.working('listing');
  progress.log('info', 'hidden');
  progress.log('warn', '\x1b[31mstderr\n::error::a ##[add-mask]b\x07');
  vi.advanceTimersByTime(10_000);
  expect(written).toEqual(['warn: stderr\n\\::error::a ##\\[add-mask]b\\x07\n']);
});
