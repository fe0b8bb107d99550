// The files in evals/snapshots/. One that lacks our version marker is never replaced or removed.
import { join } from 'node:path';
import { Fault } from '../../../core/fault.ts';
import type { Problem } from '../../../core/problem.ts';
import { newerFormat, UPGRADE } from '../../../core/stored.ts';
import type { EvalDefinition } from '../../../plugin/eval.ts';
import { findYaml, readDoc } from '../../../source/read.ts';
import { MAX_FILE_BYTES, readText } from '../../../source/text.ts';
import { fileNamesOf } from '../../../util/file-names.ts';
import { writeAtomic } from '../../../util/files.ts';
import { isObject, type JsonObject } from '../../../util/json.ts';
import { memoised } from '../../../util/memo.ts';
import { libraries } from '../../../util/on-demand.ts';

export const SNAPSHOT_FOLDER = 'evals/snapshots';
const SCHEMA = 'plugin-gate.snapshot.v1';
const HEADING = `# Written by plugin-gate. To accept another answer, run plugin-gate test --update.\nschema: ${SCHEMA}\n`;

export interface SnapshotFile {
  path: string;
  /** All but its version marker. Missing where there is no file, or it has a mistake. */
  content?: JsonObject;
  mistake?: Pick<Problem, 'message' | 'fix'>;
  /** Whether it may be written or removed. */
  isOurs: boolean;
}

/** By the names of all the eval's cases, also where only some of them run. */
const listFileNames = memoised((node: EvalDefinition['node']) =>
  fileNamesOf(node.at('cases').items.map((each) => String(each.at('name').value))),
);

/** The path of a case's snapshot, without its ending. */
export const findStem = (pluginDir: string, evalName: string, { node }: EvalDefinition, caseName: string): string =>
  join(pluginDir, SNAPSHOT_FOLDER, evalName, listFileNames(node).get(caseName) ?? caseName);

export function readSnapshot(stem: string): SnapshotFile {
  const path = findYaml(stem);
  if (!path) return { path: `${stem}.yaml`, isOurs: true };
  const problems: Problem[] = [];
  const value = readDoc(path, problems)?.value;
  const { schema, ...content } = isObject(value) ? value : {};
  if (schema === SCHEMA && problems.length === 0) return { path, content, isOurs: true };
  const newer = newerFormat(schema, SCHEMA);
  if (newer) return { path, isOurs: false, mistake: { message: `it ${newer}`, fix: UPGRADE } };
  // One that a merge has damaged can be made again.
  const isOurs = readText(path, [])?.text.split(/\s/).includes(SCHEMA) ?? false;
  const message = problems[0]?.message ?? `it has no line schema: ${SCHEMA}`;
  return { path, isOurs, mistake: { message, fix: 'move it away, since the gate replaces only its own files' } };
}

/** No line is folded, so a changed value is one changed line. */
export const toYaml = (content: JsonObject): string =>
  libraries.yaml().stringify(content, { lineWidth: 0, compat: 'yaml-1.1', aliasDuplicateObjects: false });

export function writeSnapshot(path: string, content: JsonObject): void {
  const text = HEADING + toYaml(content);
  if (Buffer.byteLength(text) > MAX_FILE_BYTES)
    throw new Fault(
      'eval.unrecorded',
      'its answer is too large for a snapshot (8 MiB)',
      'ask for less, or use other matchers',
    );
  writeAtomic(path, text);
}
