// The text of an eval with one more case. Nothing is written here.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Step } from '../../calls/record.ts';
import type { Problem } from '../../core/problem.ts';
import { type Eval, readEvals } from '../../plugin/eval.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { applyEdits } from '../../source/fix/apply.ts';
import { writeFields } from '../../source/fix/splices.ts';
import { parseJson } from '../../source/json.ts';
import { findYaml } from '../../source/read.ts';
import { SourceText } from '../../source/text.ts';
import { parseYaml } from '../../source/yaml.ts';
import { CannotRun } from '../../util/errors.ts';
import { relativePath } from '../../util/files.ts';
import type { JsonObject } from '../../util/json.ts';
import { redact, redactAll } from '../../util/secrets.ts';

/** Where a case is to go. */
export interface Slot {
  evalName: string;
  caseName: string;
  existing?: Eval;
}

export interface NewCase extends Slot {
  source: SourceText;
  /** As it reads with the case. */
  eval: Eval;
}

/** Throws where the case cannot go there. That is known before the call, which may reach the real API. */
export function findSlot(plugin: Plugin, evalName: string, { subject, input }: Step): Slot {
  const existing = plugin.evals.find(({ name }) => name.toLowerCase() === evalName.toLowerCase());
  const stem = join(plugin.dir, 'evals', evalName);
  const file = existing?.file ?? findYaml(stem) ?? [`${stem}.json`].find((path) => existsSync(path));
  const refuse = (why: string) =>
    new CannotRun(`${relativePath(plugin.dir, file ?? '')} ${why}. Give --save another name.`);
  const { target, cases = [] } = existing?.definition ?? {};
  if (subject.kind === 'completion') throw new CannotRun('An eval cannot ask for a completion. Leave out --save.');
  if (file && !target) throw refuse('is no eval, or has a mistake that plugin-gate lint shows');
  if (target && (target.kind !== subject.kind || target.name !== subject.name))
    throw refuse(`tests the ${target.kind} ${target.name}, and an eval has one target`);

  const name = existing?.name ?? evalName;
  const folders = ['snapshots', ...plugin.services.map(({ id }) => `http/${id}`)].map((each) =>
    join(plugin.dir, 'evals', each, name),
  );
  const isTaken = (caseName: string) =>
    cases.some((one) => one.name.toLowerCase() === caseName) ||
    folders.some((folder) => findYaml(join(folder, caseName)));
  const first = nameCase(input);
  let caseName = first;
  for (let number = 2; isTaken(caseName); number++) caseName = `${first}-${number}`;
  return { evalName: name, caseName, existing };
}

/** After the first words of its values. */
function nameCase(input: JsonObject): string {
  const values = JSON.stringify(Object.values(redactAll(input))).replace(/"\w{1,80}":|\$\{\w{1,20}\}|\\./g, ' ');
  const words =
    values
      .toLowerCase()
      .match(/[a-z\d]{1,20}/g)
      ?.slice(0, 4) ?? [];
  // A name that YAML reads as a number or a switch, or that Windows reserves, would not be kept as it is.
  const isUsable = /^(?!(true|false|null|con|prn|aux|nul|com\d|lpt\d)$)[a-z]/.test(words.join('-'));
  const argument = /^[a-z]{1,20}/i.exec(Object.keys(input)[0] ?? '')?.[0].toLowerCase();
  return isUsable ? words.join('-') : [(words.length > 0 && argument) || 'answers', ...words].join('-');
}

export function addCase(plugin: Plugin, slot: Slot, { subject, input }: Step, expect: JsonObject): NewCase {
  const { evalName, caseName, existing } = slot;
  if (redact(JSON.stringify(input)) !== JSON.stringify(input))
    throw new CannotRun('The input holds one of your keys, so it was not saved. Give the function a made-up value.');
  const one = { name: caseName, input, expect };
  const cases = existing?.definition?.node.at('cases');
  const text = `${writeFields({ [subject.kind]: subject.name })}\ncases:\n  - ${writeFields(one).join('\n    ')}\n`;
  const file = existing?.file ?? join(plugin.dir, 'evals', `${evalName}.yaml`);
  const source = cases ? applyEdits([{ kind: 'append', node: cases, value: one }])?.source : new SourceText(file, text);
  const problems: Problem[] = [];
  const node = source && (cases?.doc.syntax === 'json' ? parseJson(source, problems) : parseYaml(source, problems));
  const [read] = readEvals([{ name: evalName, file, node, mistakes: problems }], plugin.dir, []);
  if (source && read?.definition) return { ...slot, source, eval: read };
  throw new CannotRun(
    `No case can be added to ${relativePath(plugin.dir, file)} as it is written. Give --save another name.`,
  );
}
