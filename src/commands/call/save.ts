// `--save`: keeps a call as a case, with its snapshot, its recordings and the names of its keys.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isAnswer, type Step } from '../../calls/record.ts';
import { findPlugins } from '../../gate/find-plugins.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { Credentials } from '../../servers/services/http/credentials.ts';
import { applyEdits } from '../../source/fix/apply.ts';
import { findYaml, readDoc } from '../../source/read.ts';
import { SourceText } from '../../source/text.ts';
import { parseYaml } from '../../source/yaml.ts';
import type { PluginRun } from '../../stages/context.ts';
import { CannotRun } from '../../util/errors.ts';
import { relativePath, writeAtomic } from '../../util/files.ts';
import type { JsonObject } from '../../util/json.ts';
import { addCase, type Slot } from './new-case.ts';
import type { CallResult } from './result.ts';
import type { Called } from './send.ts';
import { tryCases } from './try-cases.ts';

export interface Saved extends Pick<CallResult, 'written' | 'notes'> {
  passes: boolean;
}

/** The servers of the call have been stopped. */
export async function saveCall(run: PluginRun, slot: Slot, step: Step, called: Called): Promise<Saved> {
  const { record, exchange, http } = called;
  const refuse = (why: string): Saved => ({ passes: false, written: [], notes: [`Nothing was saved, since ${why}`] });
  if (!isAnswer(record.result) || http.fault) return refuse('the call did not get to its end.');
  if (exchange.failedConnections) return refuse('it needs an address that is none of its services.');

  const keys = [...new Set([...(run.options.env ?? []), ...called.keys])];
  const plugin = {
    ...run.plugin,
    settings: { ...run.plugin.settings, env: [...new Set([...run.plugin.settings.env, ...keys])] },
  };
  const settings = addKeys(plugin, keys, run.cwd);
  const added = addCase(plugin, slot, step, makeExpect(called));
  const isInvented = http.sent.some((each) => each.isInvented);
  const recordings = http.save(isInvented);
  const [tried] = await tryCases({ ...run, plugin }, [added]);
  const { snapshot, problem } = tried ?? {};
  if (!snapshot) {
    for (const file of recordings) rmSync(file);
    return refuse([`as an eval with no key, ${problem?.message}.`, problem?.detail].filter(Boolean).join('\n'));
  }

  const sources = [added.source, ...(settings ? [settings] : [])];
  for (const source of sources) writeAtomic(source.file, source.bytes());
  const written = [...sources.map(({ file }) => file), snapshot, ...recordings].map((file) =>
    relativePath(run.cwd, file),
  );
  const notes = isInvented ? ['The saved answers of its API are invented. To keep real ones, add --record.'] : [];
  if (problem) {
    const advice = `Add a pattern for what changes under volatile in ${written[0]}.`;
    notes.push(
      [`It does not pass yet: in a second run, ${problem.message}.`, problem.detail, advice].filter(Boolean).join('\n'),
    );
  }
  return { passes: !problem, written, notes };
}

/** A recording holds no headers, so the case itself has to say that the server logs in. */
function makeExpect({ record: { result }, http }: Called): JsonObject {
  const credentials = new Credentials({ hide: [], keep: [] });
  const headers = [...new Set(http.sent.flatMap((each) => each.headers).filter((name) => credentials.isLogin(name)))];
  const isFailure = isAnswer(result) && result.status === 'refused' && !result.isUnmarked;
  return {
    ...(isFailure && { status: 'failed' }),
    snapshot: true,
    ...(headers.length > 0 && { requests: headers.map((name) => ({ headers: [name] })) }),
  };
}

/** The settings with these variables under `env`, where it takes a change. A run with no key then has placeholders for them. */
function addKeys({ dir }: Plugin, keys: string[], cwd: string): SourceText | undefined {
  const named = findPlugins({ paths: [dir], cwd }).find((each) => each.dir === dir)?.settings.env ?? [];
  const missing = keys.filter((name) => !named.includes(name));
  if (missing.length === 0) return undefined;
  const file = findYaml(join(dir, 'plugin-gate'));
  let source = file ? readDoc(file, [])?.doc.source : new SourceText(join(dir, 'plugin-gate.yaml'), '');
  for (const name of missing) source = source && appendKey(source, name);
  if (source) return source;
  throw new CannotRun(
    `The case needs ${missing.join(', ')}. List that under env in plugin-gate.yaml, and save it again.`,
  );
}

function appendKey(source: SourceText, name: string): SourceText | undefined {
  const node = parseYaml(source, []);
  if (node?.value) return applyEdits([{ kind: 'append', node: node.at('env'), value: name }])?.source;
  // The file is new, or holds only comments.
  return new SourceText(
    source.file,
    `${source.text.trimEnd()}\nenv: [${name}]\n`.trimStart(),
    source.encoding,
    source.bom,
  );
}
