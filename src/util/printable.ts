// A plugin's text reaches terminals and workflow logs, and both obey what they read.

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const COLOURS = /\x1b\[[\d;]*m/g;
/** Controls, and the characters that reorder or hide text. A joiner inside a non-ASCII word or an emoji stays. */
const UNPRINTABLE = /(?![\t\n]|(?<=\P{ASCII})[\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

function spell(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u{${code.toString(16)}}`;
}

/** The text without its colours, and with every other control but tab and newline spelt out. */
export function printable(text: string): string {
  return text.replace(COLOURS, '').replaceAll('\r\n', '\n').replace(UNPRINTABLE, spell);
}

export const oneLine = (text: string): string => printable(text).replace(/[\t\n]+/g, ' ');

/** A runner obeys `::` at the start of a line and `##[` anywhere. Apply it to whole lines: parts can join into one. */
export function defuse(text: string): string {
  return text.replace(/^([^\S\n]*)::/gm, '$1\\::').replaceAll('##[', '##\\[');
}

export const safeToPrint = (text: string): string => defuse(printable(text));

/** At most `length` UTF-16 units, ending in "…" where it was cut. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, Math.max(0, length - 1)).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Like `clip`, for evidence: the cause is as often at the end, as with stderr, as at the start. */
export function clipMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  const half = Math.floor(length / 2);
  return `${clip(text, half)}\n${text.slice(text.length - half + 1).replace(/^[\udc00-\udfff]/, '')}`;
}
