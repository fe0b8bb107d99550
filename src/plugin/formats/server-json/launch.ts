// A server.json lists several ways to run one server. This picks one.

import type { SourceNode } from '../../../source/node.ts';
import type { HttpMode } from '../../http-modes.ts';
import { isPackage, type LocalPackage } from '../../packages.ts';
import { literal } from '../../placeholders.ts';
import type { PackageRef, ServerSpec } from '../../server.ts';
import { isTemplate, serverId, variableName } from '../mcp-package/manifest.ts';

export function packageRef(entry: SourceNode): PackageRef | undefined {
  const registry = entry.at('registryType').text;
  const name = entry.at('identifier').text;
  const version = entry.at('version').text;
  if ((registry !== 'npm' && registry !== 'pypi') || !name) return undefined;
  return { registry, name, version: version && isTemplate(version) ? undefined : version };
}

const speaksStdio = (entry: SourceNode): boolean => (entry.at('transport', 'type').text ?? 'stdio') === 'stdio';

/** The first of the repository's own packages that speaks stdio, or else the first program that speaks HTTP. */
export function ownServer(manifest: SourceNode, own: (LocalPackage | undefined)[]): ServerSpec | undefined {
  const entries = manifest.at('packages');
  const onStdio = own.map((local, index) => local && packageServer(entries.at(index), local.dir));
  const onHttp = own.map((local, index) =>
    local?.programs.length ? httpServer(entries.at(index), local.dir) : undefined,
  );
  return [...onStdio, ...onHttp].find(Boolean);
}

/** The ways in which it declares that one of the repository's packages speaks HTTP. */
export function readHttpPackages(manifest: SourceNode, local: LocalPackage): HttpMode[] {
  return manifest.at('packages').items.flatMap((entry) => {
    const ref = packageRef(entry);
    const isOwn = ref !== undefined && isPackage(local, ref);
    return isOwn && entry.at('transport', 'type').text === 'streamable-http' ? readHttpMode(entry) : [];
  });
}

function readHttpMode(entry: SourceNode): HttpMode {
  return {
    args: entry.at('packageArguments').items.flatMap(wordsOf),
    env: named(entry.at('environmentVariables')),
    path: /^\w+:\/\/[^/]+(\/[^{]*)$/.exec(entry.at('transport', 'url').text ?? '')?.[1],
  };
}

function httpServer(entry: SourceNode, cwd: string): ServerSpec | undefined {
  const ref = packageRef(entry);
  if (!ref) return undefined;
  const { args, env, path: httpPath } = readHttpMode(entry);
  const launch = { kind: 'package', ...ref, args, env, cwd } as const;
  return { id: serverId(ref.name), at: entry.place, node: entry, launch, servesHttp: true, httpPath };
}

/** A published package, or else a way that is only reported as skipped. */
export function otherServer(manifest: SourceNode, dir: string): ServerSpec | undefined {
  const packages = manifest.at('packages').items;
  const published = packages.map((entry) => packageServer(entry, dir)).find((server) => server !== undefined);
  if (published) return published;
  const id = serverId(manifest.at('name').text?.split('/').at(-1) || 'main');
  const remote = manifest.at('remotes').items.find((entry) => entry.at('url').text);
  if (remote) {
    const transport = remote.at('type').text === 'sse' ? 'sse' : 'http';
    const url = fill(remote.at('url').text ?? '', remote);
    const headers = named(remote.at('headers'));
    return { id, at: remote.place, node: remote, launch: { kind: 'remote', transport, url, headers } };
  }
  const [entry] = packages;
  if (!entry) return undefined;
  const unstartable = speaksStdio(entry)
    ? `its package is of the type ${entry.at('registryType').text ?? 'unknown'}, which the gate does not run`
    : 'its package listens on a port, and the gate starts only stdio servers';
  const launch = { command: entry.at('identifier').text ?? id, args: [], env: {}, cwd: dir };
  return { id, at: entry.place, node: entry, launch: { kind: 'command', ...launch }, unstartable };
}

function packageServer(entry: SourceNode, cwd: string): ServerSpec | undefined {
  const ref = packageRef(entry);
  if (!ref || !speaksStdio(entry)) return undefined;
  const args = entry.at('packageArguments').items.flatMap(wordsOf);
  const env = named(entry.at('environmentVariables'));
  return { id: serverId(ref.name), at: entry.place, node: entry, launch: { kind: 'package', ...ref, args, env, cwd } };
}

function wordsOf(argument: SourceNode): string[] {
  const flag = argument.at('type').text === 'named' ? argument.at('name').text : undefined;
  const isSwitch = flag !== undefined && argument.at('format').text === 'boolean';
  const value = inputValue(argument, variableName(flag ?? argument.at('valueHint').text ?? ''));
  if (value === undefined || (isSwitch && value === 'false')) return [];
  if (flag === undefined) return [value];
  return isSwitch || value === '' ? [literal(flag)] : [literal(flag), value];
}

function named(inputs: SourceNode): Record<string, string> {
  const pairs = inputs.items.flatMap((input) => {
    const name = input.at('name').text;
    const value = name && inputValue(input, /^[A-Za-z_]\w*$/.test(name) ? name : variableName(name));
    return name && value !== undefined ? [[name, value]] : [];
  });
  return Object.fromEntries(pairs);
}

/** Undefined for an input that a user would leave out. */
function inputValue(input: SourceNode, variable: string): string | undefined {
  const value = input.at('value').text;
  const fallback = input.at('default').text;
  if (value !== undefined) return fill(value, input);
  if (fallback) return literal(fallback);
  return input.at('isRequired').value === true || input.at('isSecret').value === true ? `\${${variable}}` : undefined;
}

/** Fills in each `{name}` that the owner's `variables` define. */
function fill(text: string, owner: SourceNode): string {
  return text.replace(/\$?\{([\w.-]+)\}|\$\{/g, (whole, name?: string) => {
    const input = owner.at('variables', name ?? '');
    if (!name || input.value === undefined) return literal(whole);
    return inputValue(input, variableName(name)) ?? `\${${variableName(name)}}`;
  });
}
