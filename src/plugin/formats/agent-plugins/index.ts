import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Problem, startOf } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import type { SourceProblem } from '../../../source/problem.ts';
import { namesIn, readDoc } from '../../../source/read.ts';
import { readText } from '../../../source/text.ts';
import { validate } from '../../../source/validate.ts';
import { isDirectory, isFile, relativePath } from '../../../util/files.ts';
import { isObject } from '../../../util/json.ts';
import { validatorOf } from '../../../util/on-demand.ts';
import type { FormatReader, ReadContext } from '../../plugin.ts';
import { readSkill, SKILL_FILE } from '../../skill.ts';
import { checkLinks, leavesRoot } from './root.ts';
import { readServers } from './servers.ts';
import { checkSchemaField, KNOWN_VERSION, versionOf } from './version.ts';

const manifestSchema = validatorOf('agent-plugins');

/** By its text, so that a manifest that does not parse is still reported. */
export function isAgentPluginsManifest(file: string): boolean {
  if (/^\.\w+-plugin$/.test(basename(dirname(file)))) return false;
  return /["']\$schema["']\s*:\s*["'][^"'\n]*agent-plugins\.org/.test(readText(file, [])?.text ?? '');
}

export const format: FormatReader = {
  rank: 40,
  find: (tree) =>
    tree
      .named('plugin.json')
      .filter(isAgentPluginsManifest)
      .map((file) => dirname(file)),
  read(context) {
    const { dir, tree, problems } = context;
    const file = join(dir, 'plugin.json');
    const serversFile = join(dir, 'mcp.json');
    const manifest = readDoc(file, problems);
    const version = versionOf(manifest) ?? KNOWN_VERSION;
    if (manifest) problems.push(...checkManifest(manifest, version));
    problems.push(...checkLinks(dir, tree.under(dir)), ...checkLayout(context));
    const skills = namesIn(join(dir, 'skills'))
      .map((name) => join(dir, 'skills', name, SKILL_FILE))
      .filter((path) => namesIn(dirname(path)).includes(SKILL_FILE) && !leavesRoot(dir, path))
      .map((path) => readSkill(path, problems));
    const hasServers = existsSync(serversFile) && !leavesRoot(dir, serversFile);
    const { servers, incomplete } = hasServers ? readServers(serversFile, dir, version, problems) : {};
    return {
      format: 'agent-plugins',
      at: manifest?.at('name').place ?? startOf(file),
      manifest,
      name: manifest?.at('name').text,
      version: manifest?.at('version').text,
      servers,
      skills: skills.filter((skill) => skill !== undefined),
      incomplete: !manifest || incomplete || skills.includes(undefined),
    };
  },
};

/** Clients report and ignore an unknown top-level field, and `extensions` of the wrong kind. All else is fatal. */
function checkManifest(manifest: SourceNode, version: string): Problem[] {
  const found: SourceProblem[] = [];
  validate(manifest, manifestSchema, found);
  const isIgnored = ({ rule, field = [], edit }: SourceProblem) => {
    if (rule === 'field.type') return field[0] === 'extensions';
    // A misspelt name is also a missing one.
    const isMisspeltName = edit?.kind === 'rename' && edit.to === 'name';
    return rule === 'field.unknown' && field.length === 1 && !isMisspeltName;
  };
  const problems = found.map(
    (problem): Problem => (isIgnored(problem) ? { ...problem, severity: 'warning' } : problem),
  );
  if (isObject(manifest.value)) problems.push(...checkSchemaField(manifest, 'plugin', version));
  if (version === KNOWN_VERSION) return problems;
  return problems.concat({
    rule: 'agent-plugins.version',
    severity: version.startsWith('0.') ? 'error' : 'warning',
    at: manifest.at('$schema').valuePlace,
    message: `clients of Agent Plugins ${KNOWN_VERSION} refuse version ${version}, and it was checked as ${KNOWN_VERSION}`,
    fix: `use ${KNOWN_VERSION} unless you need this version`,
  });
}

function checkLayout({ dir, tree }: ReadContext): Problem[] {
  const rule = 'agent-plugins.layout';
  const skills = join(dir, 'skills');
  if (existsSync(skills) && !isDirectory(skills)) {
    const fix = `put each skill in skills/NAME/${SKILL_FILE}`;
    return [{ rule, severity: 'error', at: startOf(skills), message: 'skills must be a folder', fix }];
  }
  // What clients of this format pass over may be there for another host.
  if (['.claude-plugin', '.codex-plugin'].some((name) => isDirectory(join(dir, name)))) return [];
  const problems = tree.namedUnder(dir, SKILL_FILE).flatMap((file): Problem[] => {
    const [top, name = '', ...rest] = relativePath(dir, file).split('/');
    if (top !== 'skills' || (rest.length > 0 && isFile(join(skills, name, SKILL_FILE)))) return [];
    if (rest.length === 1) return [];
    const message = 'clients load only the skills that are one level below skills/';
    return [{ rule, at: startOf(file), message, fix: `move it to skills/NAME/${SKILL_FILE}` }];
  });
  const dotted = join(dir, '.mcp.json');
  if (isFile(dotted) && !existsSync(join(dir, 'mcp.json')))
    problems.push({
      rule,
      at: startOf(dotted),
      message: 'clients read servers only from mcp.json',
      fix: 'rename it to mcp.json',
    });
  return problems;
}
