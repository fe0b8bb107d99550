// What the official MCP registry refuses beyond the schema of server.json. Other registries may take it.
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { isObject } from '../../../util/json.ts';
import { isTemplate } from '../mcp-package/manifest.ts';

type Refusal = [node: SourceNode, why: string, fix: string];

const SCHEMA = 'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json';
const NAME = /^(?=.*[a-z\d]$)[a-z\d].*[a-z\d]\/[a-z\d]./i;
const REPOSITORIES = new Map([
  ['github', /^https?:\/\/(www\.)?github\.com(\/[\w.-]+){2}\/?$/],
  ['gitlab', /^https?:\/\/(www\.)?gitlab\.com(\/(?!-(\/|$))[\w.-]+){2,}\/?$/],
]);
/** The types of package that it takes, each with the fields that it must not have. */
const FORBIDDEN = new Map([
  ...['npm', 'pypi', 'nuget', 'cargo'].map((type): [string, string[]] => [type, ['fileSha256']]),
  ['oci', ['version', 'registryBaseUrl', 'fileSha256']],
  ['mcpb', ['registryBaseUrl']],
]);

/** It takes one `registryBaseUrl` for each type, compared as text. Each is https, a host, and this path. */
const BASE_PATHS = new Map([
  ['npm', ''],
  ['pypi', ''],
  ['nuget', '/v3/index.json'],
  ['cargo', ''],
]);
const RELEASE_FILES = [
  /^https:\/\/(www\.)?github\.com\/[\w-]+\/[\w.-]+\/releases\/download\/[^/]+\/[^/]+$/i,
  /^https:\/\/(www\.)?gitlab\.com\/[\w./-]+\/-\/(releases\/[^/]+\/downloads\/[^/]+|package_files\/\d+\/download)$/i,
];

export const argumentsOf = (entry: SourceNode): SourceNode[] => [
  ...entry.at('runtimeArguments').items,
  ...entry.at('packageArguments').items,
];

export function checkPolicy(manifest: SourceNode): Problem[] {
  const refusals = [
    ...ofServer(manifest),
    ...ofRepository(manifest.at('repository')),
    ...manifest.at('packages').items.flatMap((entry) => [...ofPackage(entry)]),
    ...manifest.at('remotes').items.flatMap((remote) => [...ofRemote(remote)]),
  ];
  return refusals.map(([node, why, fix]) => ({
    rule: 'registry.refused',
    at: (node.value === undefined ? node.parent : node).place,
    message: `${node.label} ${why}, which the official registry refuses`,
    fix,
  }));
}

function* ofServer(manifest: SourceNode): Generator<Refusal> {
  const schema = manifest.at('$schema');
  const name = manifest.at('name');
  if (!/\/schemas\/\d[\d-]+\/server\.schema\.json/.test(schema.text ?? ''))
    yield [schema, schema.value === undefined ? 'is missing' : 'names no dated schema', `set $schema to ${SCHEMA}`];
  if (name.text && /^[\w.-]+\/[\w.-]+$/.test(name.text) && !isTemplate(name.text) && !NAME.test(name.text))
    yield [
      name,
      'has a part of one character, or one that starts or ends with punctuation',
      'start and end both parts with a letter or digit',
    ];
}

function* ofRepository(repository: SourceNode): Generator<Refusal> {
  if (!isObject(repository.value)) return;
  const source = repository.at('source');
  const url = repository.at('url');
  const form = REPOSITORIES.get(source.text ?? '');
  if (!form) yield [source, 'is neither github nor gitlab', 'set it to one of the two, or remove repository'];
  else if (!form.test(url.text ?? '') && !isTemplate(url.text ?? ''))
    yield [
      url,
      `is not the address of a repository on ${source.text}.com`,
      'end it with the name of the repository, and put a path in subfolder',
    ];
  const subfolder = repository.at('subfolder');
  const isPlainStep = (step: string) => /^[\w.-]+$/.test(step) && step !== '.' && step !== '..';
  if (subfolder.text && !isTemplate(subfolder.text) && !subfolder.text.split('/').every(isPlainStep))
    yield [subfolder, 'is not a plain relative path', 'write it like servers/notes, or remove it for the root'];
}

function* ofPackage(entry: SourceNode): Generator<Refusal> {
  const type = entry.at('registryType');
  if (type.text && !FORBIDDEN.has(type.text))
    yield [type, `is ${type.text}`, `use one of ${[...FORBIDDEN.keys()].join(', ')}`];
  for (const field of FORBIDDEN.get(type.text ?? '') ?? []) {
    const fix = field === 'fileSha256' ? 'remove it' : 'remove it, and give the whole address in identifier';
    if (entry.at(field).text) yield [entry.at(field), `is set for a package of the type ${type.text}`, fix];
  }
  yield* ofSource(entry);
  for (const argument of argumentsOf(entry)) {
    const flag = argument.at('type').text === 'named' && argument.at('name').text;
    for (const node of [argument.at('value'), argument.at('default')])
      if (flag && node.text?.startsWith(flag)) yield [node, `starts with ${flag}`, 'give only what follows the flag'];
  }
  const url = entry.at('transport', 'url');
  const inputs = [...entry.at('environmentVariables').items, ...argumentsOf(entry)];
  const names = inputs.flatMap((input) => [input.at('name').text, input.at('valueHint').text]);
  if (entry.at('transport', 'type').text !== 'stdio') yield* ofTemplate(url, names, 'an argument or a variable');
  else if (url.text) yield [url, 'is set for stdio', 'remove it'];
}

/** Where the package is downloaded from. */
function* ofSource(entry: SourceNode): Generator<Refusal> {
  const type = entry.at('registryType').text ?? '';
  const base = entry.at('registryBaseUrl');
  const path = /^https:\/\/[a-z\d.-]+(.*)$/s.exec(base.text ?? '')?.[1];
  if (BASE_PATHS.has(type) && base.text && path !== BASE_PATHS.get(type) && !isTemplate(base.text))
    yield [base, `is not exactly the official address for ${type}`, 'remove it: that address is the default'];
  const identifier = entry.at('identifier');
  const { text } = identifier;
  if (text === undefined || isTemplate(text)) return;
  if (text.includes(' ')) yield [identifier, 'has a space', 'write only the name or address of the package'];
  else if (type === 'mcpb' && !RELEASE_FILES.some((form) => form.test(text)))
    yield [
      identifier,
      'is not a file of a GitHub or GitLab release with no / in its tag',
      "attach the bundle to a release, and give that file's https:// address",
    ];
  else if (type === 'mcpb' && !/mcp/i.test(text))
    yield [identifier, 'has no "mcp" in it', "end the file's name with .mcpb"];
}

function* ofRemote(remote: SourceNode): Generator<Refusal> {
  const url = remote.at('url');
  // A variable may stand for the host, but not for the scheme.
  if (/^http:|^\{\w|^https:\/\/(localhost|127\.[\d.]+|\[::1\])([:/]|$)/.test(url.text ?? ''))
    yield [url, 'is not a public https:// address', 'give the address at which users reach it'];
  const names = remote.at('variables').entries.map(([name]) => name);
  yield* ofTemplate(url, names, 'an entry of variables');
}

/** `${x}` and `{{x}}` are left to a release script. */
function* ofTemplate(url: SourceNode, names: (string | undefined)[], what: string): Generator<Refusal> {
  for (const [whole, name] of url.text?.matchAll(/(?<![{$])\{([^{}]+)\}/g) ?? [])
    if (!names.includes(name)) yield [url, `has the undeclared ${whole}`, `add ${what} named ${name}`];
}
