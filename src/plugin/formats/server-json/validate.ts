// What the MCP registry refuses in a server.json.
import { resolve } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readText } from '../../../source/text.ts';
import { validate } from '../../../source/validate.ts';
import { validatorOf } from '../../../util/on-demand.ts';
import type { LocalPackage } from '../../packages.ts';
import { checkSameVersion, isTemplate } from '../mcp-package/manifest.ts';
import { argumentsOf, checkPolicy } from './registry-policy.ts';

const registrySchema = validatorOf('mcp-registry');

export const OLD_FIELDS = ['registry_type', 'registry_name'];

/** `own` holds the entries of `packages` that are the repository's, by their index. */
export function checkRegistryEntry(manifest: SourceNode, own: (LocalPackage | undefined)[], problems: Problem[]): void {
  const packages = manifest.at('packages').items;
  const old = [
    ...packages.flatMap((entry) => OLD_FIELDS.map((field) => entry.at(field))),
    manifest.at('version_detail'),
  ];
  const outdated = old.find((node) => node.value !== undefined);
  if (outdated) {
    problems.push({
      rule: 'registry.outdated',
      at: outdated.place,
      message: `${outdated.label} belongs to an early form of server.json, which the registry no longer takes`,
      fix: 'create the file again with mcp-publisher init: its fields are now in camelCase, such as registryType',
    });
    return;
  }
  if (validate(manifest, registrySchema, problems).valid) problems.push(...checkPolicy(manifest));
  checkExact(manifest.at('version'), problems);
  for (const remote of manifest.at('remotes').items) checkAddress(remote.at('url'), problems);
  for (const [index, entry] of packages.entries()) {
    checkPackage(entry, problems);
    const local = own[index];
    if (checkExact(entry.at('version'), problems)) checkSameVersion(entry.at('version'), local, problems);
    const name = manifest.at('name').text;
    if (local && name && !isTemplate(name)) checkOwner(name, local, problems);
  }
}

function checkExact(node: SourceNode, problems: Problem[]): boolean {
  const version = node.text?.trim() ?? '';
  if (!/^latest$|^(\^|~|[<>]=?|=)\s*v?\d|\d\s+-\s+v?\d|\|\||^v?(\d+\.){1,2}[xX*](\.[xX*])?$/.test(version)) return true;
  problems.push({
    rule: 'registry.version',
    at: node.valuePlace,
    message: `${node.label} is ${version}, and the registry takes only one exact version`,
    fix: 'write the version that is published, such as 1.2.3',
  });
  return false;
}

/** The schema's pattern for this is applied here, so that a stand-in which a release script fills in can pass. */
function checkAddress(url: SourceNode, problems: Problem[]): void {
  if (url.text === undefined || /^https?:\/\/\S+$/.test(url.text) || isTemplate(url.text)) return;
  problems.push({
    rule: 'field.value',
    at: url.valuePlace,
    message: `${url.label} is not an http:// or https:// address`,
    fix: 'write the whole address, such as https://example.com/mcp',
  });
}

/** A hash is known only once the bundle is built, so whatever does not look like one is taken for a stand-in. */
function checkHash(hash: SourceNode, problems: Problem[]): void {
  const text = hash.text ?? '';
  const looksLikeHash = /^sha256:[\da-f]+$|[\da-f]{32}/i.test(text) && !isTemplate(text);
  if (!looksLikeHash || /^[\da-f]{64}$/.test(text)) return;
  problems.push({
    rule: 'field.value',
    at: hash.valuePlace,
    message: `${hash.label} is not 64 hexadecimal digits in lower case`,
    fix: 'write just the digits that sha256sum prints for the bundle',
  });
}

function checkPackage(entry: SourceNode, problems: Problem[]): void {
  const need = (node: SourceNode, what: string) => {
    if (node.value !== undefined) return;
    const fix = `add ${node.path.at(-1)}: ${what}`;
    problems.push({ rule: 'field.missing', at: node.parent.place, message: `${node.label} is missing`, fix });
  };
  const type = entry.at('registryType').text ?? '';
  if (type === 'mcpb') need(entry.at('fileSha256'), 'the SHA-256 of the bundle');
  if (['npm', 'pypi', 'nuget', 'cargo'].includes(type)) need(entry.at('version'), 'the version that is published');
  if (['streamable-http', 'sse'].includes(entry.at('transport', 'type').text ?? '')) {
    need(entry.at('transport', 'url'), 'the address at which it listens');
    checkAddress(entry.at('transport', 'url'), problems);
  }
  checkHash(entry.at('fileSha256'), problems);
  for (const argument of argumentsOf(entry)) {
    const kind = argument.at('type').text;
    const name = argument.at('name');
    if (kind === 'positional' && argument.at('value').value === undefined)
      need(argument.at('valueHint'), 'a name for what the user gives; or add a fixed value');
    if (kind !== 'named') continue;
    need(name, 'the flag, such as --port');
    if (!/[<> $]/.test(name.text ?? '')) continue;
    problems.push({
      rule: 'field.value',
      at: name.valuePlace,
      message: `${name.label} holds more than a flag`,
      fix: 'keep only the flag, and move the rest to value or description',
    });
  }
}

/** The registry reads the published package to see that whoever owns it agrees. */
function checkOwner(name: string, { registry, manifest, dir }: LocalPackage, problems: Problem[]): void {
  if (registry === 'npm') {
    const node = manifest.at('mcpName');
    if (node.value === name) return;
    const isMissing = node.value === undefined;
    problems.push({
      rule: 'registry.owner',
      at: isMissing ? manifest.at('name').place : node.valuePlace,
      message: `mcpName is ${isMissing ? 'missing' : 'not the name in server.json'}, so the registry refuses ${name}`,
      fix: `set mcpName to ${name}`,
      // Where the two differ, either may be the wrong one.
      edit: isMissing ? { kind: 'set', node, value: name } : undefined,
    });
    return;
  }
  const readme = manifest.at('project', 'readme');
  const line = `<!-- mcp-name: ${name} -->`;
  if (readme.value === undefined && !manifest.at('project', 'dynamic').texts.includes('readme')) {
    const message = `the package has no readme to name the server in, so the registry refuses ${name}`;
    const fix = `add readme = "README.md", and the line ${line} to that file`;
    problems.push({ rule: 'registry.owner', at: readme.parent.place, message, fix });
    return;
  }
  const path = readme.text ?? readme.at('file').text;
  const text = path && readText(resolve(dir, path), [])?.text;
  // The name must end there, or a longer one would pass for it.
  const endings = text?.split(`mcp-name: ${name}`).slice(1);
  if (!path || !endings || endings.some((rest) => /^(--!?>|[^\w./-]|$)/.test(rest))) return;
  problems.push({
    rule: 'registry.owner',
    at: readme.valuePlace,
    message: `${path} does not name the server, so the registry refuses ${name}`,
    fix: `add the line ${line} to ${path}`,
  });
}
