import { basename, resolve } from 'node:path';
import type { Place, Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';

/** How to reach one server. Its texts may still hold `${NAME}`, which is expanded when it starts. */
export interface ServerSpec {
  id: string;
  at: Place;
  /** Its declaration, where a file has one. */
  node?: SourceNode;
  launch: Launch;
  /** The user asked for this server by name, so it is started even if it is remote or unpinned. */
  chosen?: boolean;
  /** Nobody declared it: it is the program of a package, with no more than the package's manifest says. */
  isGuessed?: boolean;
  /** It was found as one that speaks only HTTP. */
  servesHttp?: boolean;
  /** Where it answers, if its manifest says so. */
  httpPath?: string;
  /** Its main file, where the manifest names one beside the command. */
  entry?: { file: string; node: SourceNode };
  /** Its manifest is kept apart from its package, and the two only meet when a script packs them. */
  staged?: boolean;
  /** Why the gate cannot start it the way that it is declared. */
  unstartable?: string;
  /** What to write so that it can be, where more is known than usual. */
  howToStart?: string;
  /** The gate picked this program of a Go or Rust project, and these arguments to make it speak stdio. */
  program?: { name: string; guessedArgs: string[] };
}

export type Launch = CommandLaunch | PackageLaunch | RemoteLaunch | KotobaLaunch;

interface LocalLaunch {
  args: string[];
  env: Record<string, string>;
  cwd: string;
  /** Where it starts, if that is not `cwd` but a folder of its own, such as `${HOME}`. */
  startsIn?: string;
}

export interface CommandLaunch extends LocalLaunch {
  kind: 'command';
  command: string;
}

export interface PackageRef {
  registry: 'npm' | 'pypi';
  name: string;
  /** As written: a version, a range or a tag. */
  version?: string;
  /** Python's optional parts, with their brackets. */
  extras?: string;
}

export interface PackageLaunch extends LocalLaunch, PackageRef {
  kind: 'package';
  /** Which of its programs to run, where that is not the one named after it. */
  program?: string;
}

/** What a user installs into Kotoba. `path` is the folder, the file, or the project of the entry point. */
export interface KotobaSource {
  layout: 'folder' | 'file' | 'entry-point';
  name: string;
  path: string;
}

interface KotobaLaunch extends LocalLaunch {
  kind: 'kotoba';
  command: 'python';
  source: KotobaSource;
}

export interface RemoteLaunch {
  kind: 'remote';
  transport: 'http' | 'sse';
  url: string;
  headers: Record<string, string>;
}

export function isPinned({ registry, version = '' }: PackageRef): boolean {
  return (registry === 'npm' ? /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/ : /^\d[\w.!+-]*$/).test(version);
}

/** `x@1.2.3`, `@scope/x`, `x==1.2.3` or `x[extra]>=1`. Undefined for a path or an address. */
function parsePackage(registry: PackageRef['registry'], spec: string): PackageRef | undefined {
  const form =
    registry === 'npm'
      ? /^(?<name>(?:@[\w.-]+\/)?\w[\w.-]*)(?:@(?<version>[^:/]+))?$/
      : /^(?<name>\w[\w.-]*)(?<extras>\[[\w,. -]+\])?(?:(?:==|@|(?=[<>~!]))(?<version>[^:/]+))?$/;
  const { name, version, extras } = form.exec(spec.trim())?.groups ?? {};
  return name === undefined ? undefined : { registry, name, version, extras };
}

/** Without its folder, or the ending that it has on Windows. */
export const programName = (command: string): string => basename(command).replace(/\.(cmd|exe)$/, '');

/** A command line as a launch. `npx x` and `uvx x` are known for the packages that they are. */
export function commandLaunch(command: string, local: LocalLaunch): Launch {
  const registry = ({ npx: 'npm', bunx: 'npm', uvx: 'pypi' } as const)[programName(command)];
  const plain: Launch = { kind: 'command', command, ...local };
  if (!registry) return plain;
  const words = local.args.flatMap((word) => (/^--(package|from)=/.test(word) ? word.split(/=(.*)/s, 2) : word));
  while (['-y', '--yes', '-q', '--quiet', '--silent'].includes(words[0] ?? '')) words.shift();
  const separate =
    ['-p', '--package', '--from'].includes(words[0] ?? '') && (registry === 'npm' || words[0] === '--from');
  const [spec = '', program] = separate ? words.splice(0, 3).slice(1) : words.splice(0, 1);
  const ref = parsePackage(registry, spec);
  if (!ref || program?.startsWith('-')) return plain;
  return { kind: 'package', ...ref, program, ...local, args: words };
}

export const readLocalLaunch = (node: SourceNode, dir: string): LocalLaunch => ({
  args: node.at('args').texts,
  env: node.at('env').textsByKey,
  cwd: resolve(dir, node.at('cwd').text ?? '.'),
});

/** Reads `command`, `package` or `url` and the fields that go with them. */
export function readServer(id: string, node: SourceNode, dir: string, problems: Problem[]): ServerSpec | undefined {
  const command = node.at('command').text;
  const spec = node.at('package').text;
  const url = node.at('url').text;
  const ways = [command, spec, url].filter((way) => way !== undefined);
  const server = (launch: Launch): ServerSpec => ({ id, at: node.place, node, launch });
  const local = readLocalLaunch(node, dir);
  if (ways.length !== 1) {
    const message = `server ${id} has ${ways.length === 0 ? 'none' : 'more than one'} of command, package and url`;
    problems.push({
      rule: ways.length === 0 ? 'field.missing' : 'field.value',
      at: node.place,
      message,
      fix: 'give it exactly one of the three',
    });
    return undefined;
  }
  if (command !== undefined) return server(commandLaunch(command, local));
  if (url !== undefined)
    return server({ kind: 'remote', transport: 'http', url, headers: node.at('headers').textsByKey });
  const ref = parsePackage(spec?.startsWith('npm:') ? 'npm' : 'pypi', spec?.replace(/^\w+:/, '') ?? '');
  if (ref) return server({ kind: 'package', ...ref, ...local });
  const fix = 'write it as npm:NAME@VERSION or pypi:NAME==VERSION';
  problems.push({
    rule: 'field.value',
    at: node.at('package').valuePlace,
    message: `${spec} is not a valid package name`,
    fix,
  });
  return undefined;
}
