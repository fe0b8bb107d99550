// Takes apart what a server, an installed package or a hook said when it failed. All else works on the parts.

/** An error that nothing caught, as the usual runtimes end with it. */
const UNCAUGHT =
  /^Traceback \(most recent call last\)|^Node\.js v\d+|^Bun v\d|^panic: |panicked at |Segmentation fault|^jq: error/m;
const HEADLINE = /^([\w.]{0,200}(?:Error|Exception)\b|error|panic|bwrap)[^:(]{0,60}: /;
const PYTHON_FRAME = /^[\s|]*File "(.{1,1000})", line (\d+)/;
const OTHER_FRAME = /((?:file:\/\/|[A-Za-z]:|\$\{\w+\})?[\\/].{0,400}?\.\w{1,5}):(\d+)/;
/** A line that is only a frame, as against a message that names a place. */
const FRAME_LINE = /^\s+at |^\t\S+:\d+|^(file:\/\/)?\/\S+:\d+$/;
const UNDERLINE = /^[\s|]*[\^~]+\s*$/;
const LONGEST_LINE = 2000;

export interface Frame {
  file: string;
  line: number;
}

export interface ParsedError {
  /** Such as `TypeError`. Most SDKs answer with the message alone. */
  type?: string;
  /** The line that names the type. */
  headline?: string;
  /** What went wrong. Of an error that nothing caught, this leaves out all that was logged before it. */
  message: string;
  /** Every line that is neither a frame nor quoted source code. */
  said: string[];
  /** The source code that the stack quotes. */
  quoted: string[];
  /** The innermost first. */
  frames: Frame[];
  isUncaught: boolean;
}

export function parseError(text: string): ParsedError {
  const lines = text.split('\n').map((line) => line.slice(0, LONGEST_LINE));
  const isQuoted = (line: string, index: number) =>
    UNDERLINE.test(lines[index + 1] ?? '') || (PYTHON_FRAME.test(lines[index - 1] ?? '') && /^[\s|]{4}/.test(line));
  const isSaid = (line: string, index: number) =>
    !isQuoted(line, index) && ![PYTHON_FRAME, FRAME_LINE, UNDERLINE].some((pattern) => pattern.test(line));

  const start = lines.findLastIndex((line, index) => isSaid(line, index) && HEADLINE.test(line.trim()));
  const headline = lines[start]?.trim();
  const isUncaught = UNCAUGHT.test(text);
  const first = isUncaught ? start : 0;
  // The frames below the last headline are its own. Those above belong to errors that were only logged.
  const ownFirst = [...lines.slice(Math.max(start, 0)), ...lines.slice(0, Math.max(start, 0))];
  return {
    type: headline && HEADLINE.exec(headline)?.[1],
    headline,
    message: lines.filter((line, index) => index >= first && isSaid(line, index)).join('\n'),
    said: lines.filter(isSaid),
    quoted: lines.filter((line, index) => isQuoted(line, index) && !PYTHON_FRAME.test(line)),
    // Python prints the innermost frame last.
    frames: [...readFrames(lines, PYTHON_FRAME).reverse(), ...readFrames(ownFirst, OTHER_FRAME)],
    isUncaught,
  };
}

function readFrames(lines: string[], pattern: RegExp): Frame[] {
  return lines.flatMap((text) => {
    const [, file, line] = (/\d/.test(text) && pattern.exec(text)) || [];
    return file ? { file, line: Number(line) } : [];
  });
}
