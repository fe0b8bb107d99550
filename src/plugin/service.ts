import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { suggest } from '../util/text.ts';
import { type CommandLaunch, readLocalLaunch } from './server.ts';

export type ServiceSpec = CommandServiceSpec | UpstreamSpec;

export interface CommandServiceSpec {
  kind: 'command';
  id: string;
  node: SourceNode;
  launch: CommandLaunch;
}

export interface UpstreamSpec {
  kind: 'upstream';
  id: string;
  node: SourceNode;
  url: string;
  /** Names whose values are credentials, beside the usual ones. */
  hide: string[];
  /** Names whose values are none, whatever they sound like. */
  keep: string[];
}

const PARTS = ['url', 'host', 'port'] as const;
export type ServiceAddress = Record<(typeof PARTS)[number], string>;

/** `$${` is a plain `${`, and so begins no reference. */
const REFERENCE = /\$\$\{|\$\{services\.([\w-]{1,200})(?:\.(\w{1,200}))?\}/g;

const FIELDS = { command: ['command', 'args', 'env', 'cwd'], upstream: ['upstream', 'hide', 'keep'] };

/** Reads one that fits the schema. */
export function readService(id: string, node: SourceNode, dir: string, problems: Problem[]): ServiceSpec | undefined {
  const command = node.at('command').text;
  const url = node.at('upstream').text;
  if ((command === undefined) === (url === undefined)) {
    problems.push({
      rule: command === undefined ? 'field.missing' : 'field.value',
      at: node.place,
      message: `service ${id} has ${command === undefined ? 'neither command nor' : 'both command and'} upstream`,
      fix: 'give it exactly one of the two',
    });
    return undefined;
  }
  const kind = command === undefined ? 'upstream' : 'command';
  for (const [name, field] of node.entries) {
    if (FIELDS[kind].includes(name) || !Object.values(FIELDS).flat().includes(name)) continue;
    const message = `${field.label} cannot be used together with ${kind}`;
    problems.push({ rule: 'field.value', at: field.place, message, fix: 'remove it' });
  }
  if (command === undefined) return readUpstream(id, node, problems);
  return { kind: 'command', id, node, launch: { kind: 'command', command, ...readLocalLaunch(node, dir) } };
}

function readUpstream(id: string, node: SourceNode, problems: Problem[]): UpstreamSpec | undefined {
  const field = node.at('upstream');
  const url = field.text ?? '';
  // Recordings name this address, so it is the same for everybody and holds no login.
  if (URL.canParse(url) && !/[@?#$]/.test(url))
    return { kind: 'upstream', id, node, url, hide: node.at('hide').texts, keep: node.at('keep').texts };
  problems.push({
    rule: 'field.value',
    at: field.valuePlace,
    message: `${field.label} must be a plain address, with no login, query or variable`,
    fix: 'write it as https://api.example.com, and give the key to the server',
  });
  return undefined;
}

/** The ids of the services that these texts refer to. */
export const servicesNamedIn = (texts: string[]): string[] =>
  texts.flatMap((text) => [...text.matchAll(REFERENCE)].flatMap(([, id]) => id ?? []));

/** Expands `${services.ID.url}`, `.host` and `.port`, and leaves all else for the server's start. */
export function withAddresses(text: string, addressOf: (id: string) => ServiceAddress | undefined): string {
  return text.replace(REFERENCE, (whole, id?: string, part?: string) => {
    const known = PARTS.find((each) => each === part);
    return (id && known && addressOf(id)?.[known]) ?? whole;
  });
}

/** The references below `node` that stand for nothing. */
export function wrongReferences(node: SourceNode, ids: string[]): Problem[] {
  return node.textsBelow.flatMap((field) =>
    [...(field.text ?? '').matchAll(REFERENCE)].flatMap(([whole, id, part = '']): Problem[] => {
      if (id === undefined || (ids.includes(id) && PARTS.some((each) => each === part))) return [];
      const [what, fix] = ids.includes(id)
        ? [`${whole} must end in .url, .host or .port`, `write \${services.${id}.url}, or .host or .port`]
        : [`there is no service ${id}`, suggest(id, ids, `add ${id} under services`)];
      return [{ rule: 'name.unknown', at: field.valuePlace, message: `${field.label}: ${what}`, fix }];
    }),
  );
}
