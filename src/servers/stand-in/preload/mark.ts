// Marks a JSON answer as one to learn from, with white space that every parser skips. gate_reads.py reads it too.
const MARK = /^[[{]\t\r([ \t]{1,20})\r/;

export function markBody(json: string, id: number): string {
  const bits = id.toString(2).replaceAll('0', ' ').replaceAll('1', '\t');
  return `${json[0]}\t\r${bits}\r${json.slice(1)}`;
}

export function readMark(json: string): number | undefined {
  const bits = MARK.exec(json)?.[1];
  return bits === undefined ? undefined : Number.parseInt(bits.replaceAll(' ', '0').replaceAll('\t', '1'), 2);
}
