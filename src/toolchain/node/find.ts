// Finds the Node.js that a project asks for, or installs it into the cache.
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { namesIn } from '../../source/read.ts';
import { findOnPath } from '../../system/environment.ts';
import { CannotRun } from '../../util/errors.ts';
import { fetchBytes, Unreachable } from '../download.ts';
import { buildFolder } from '../folders.ts';
import { discardDamaged, executable, inToolCache, newestFirst, unpack, versionOf } from '../programs.ts';
import type { Toolchain } from '../toolchain.ts';
import { npmPathFor } from './npm.ts';
import { nodeArchive } from './releases.ts';
import { type NodeWish, wantedNode } from './version.ts';

const MAKERS = 'https://nodejs.org/dist';
const MACHINE = `${process.platform}-${process.arch}`;

export interface Node {
  version: string;
  /** What to put before PATH. Nothing for the one that is on it. */
  path: string[];
  hasNpm: boolean;
}

/** A row of the mirror's index.json. `lts` is the name of a long-term line. */
interface Release {
  version: string;
  lts: unknown;
}

/** Installs and builds need npm beside it. A server does not. */
export type Purpose = 'install' | 'run';

const binOf = (root: string): string => (process.platform === 'win32' ? root : join(root, 'bin'));
const mirrorOf = ({ mirrors }: Toolchain): string => (mirrors.nodeMirror ?? MAKERS).replace(/(?<!\/)\/+$/, '');
export const majorOf = (version: string): string => version.replace(/\..*/, '');

export function findNode(dir: string, top: string, toolchain: Toolchain, purpose: Purpose): Promise<Node> {
  return toolchain.once(`node to ${purpose} ${dir}`, async () => {
    const wish = await understood(wantedNode(dir, top), toolchain);
    const satisfies = wish && (await import('semver')).default.satisfies;
    const fits = ({ version }: Node) => !wish || satisfies?.(version, wish.range);
    const found: Node[] = [];
    for await (const node of candidates(dir, toolchain)) {
      if (fits(node) && node.hasNpm) return node;
      found.push(node);
    }
    const withoutNpm = found.find(fits);
    if (withoutNpm && purpose === 'run') return withoutNpm;
    // Native modules must be built for the major version that will load them.
    const major = withoutNpm && majorOf(withoutNpm.version);
    try {
      return await installNode(wish?.range ?? '*', major, toolchain);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      const need = wish ? `${wish.file} asks for Node.js ${wish.text}` : 'An install needs Node.js with npm';
      const other = found.find(({ hasNpm }) => hasNpm) ?? (purpose === 'run' ? found[0] : undefined);
      if (wish?.binding || !other)
        throw new CannotRun(`${need}, which is not here. ${error.message} Or put it on PATH, or set node-mirror.`);
      await warnOnce(`${need}, but ${other.version} is used. ${error.message}`, toolchain);
      return other;
    }
  });
}

const warnOnce = (text: string, toolchain: Toolchain): Promise<void> =>
  toolchain.once(text, async () => toolchain.progress.log('warn', text));

async function understood(wish: NodeWish | undefined, toolchain: Toolchain): Promise<NodeWish | undefined> {
  if (!wish || (await import('semver')).default.validRange(wish.range) !== null) return wish;
  const major = await majorOfLts(wish, toolchain);
  if (major !== undefined) return { ...wish, range: major };
  const trouble = `${wish.file} asks for Node.js ${wish.text}, which is not a version that the gate knows`;
  if (wish.binding) throw new CannotRun(`${trouble}. Write one such as 24 or 24.1.0.`);
  await warnOnce(`${trouble}, so any is used`, toolchain);
  return undefined;
}

/** For a name that is newer than the gate, and for nvm's `lts/-1`, which is the line before the newest. */
async function majorOfLts({ text, file }: NodeWish, toolchain: Toolchain): Promise<string | undefined> {
  const name = /^lts[/-]([a-z]+|-\d+)$/.exec(text.toLowerCase())?.[1];
  if (name === undefined) return undefined;
  let releases: Release[];
  try {
    releases = await toolchain.once('node releases', () => listReleases(mirrorOf(toolchain)));
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    throw new CannotRun(
      `${file} asks for Node.js ${text}, which has to be looked up in the list of releases. ${error.message} Or write a number such as 24, or set node-mirror.`,
    );
  }
  const isBack = name.startsWith('-');
  const fitting = releases.filter(({ lts }) => typeof lts === 'string' && (isBack || lts.toLowerCase() === name));
  const majors = newestFirst([...new Set(fitting.map(({ version }) => majorOf(version).replace('v', '')))]);
  return majors[isBack ? Math.abs(Number(name)) : 0];
}

/** PATH, the gate's own, the runner's tool cache, the gate's cache. Each is asked only if those before did not do. */
async function* candidates(cwd: string, toolchain: Toolchain): AsyncGenerator<Node> {
  const onPath = findOnPath('node');
  const isOwn = onPath && realpathSync(onPath) === realpathSync(process.execPath);
  const version = isOwn ? process.versions.node : onPath && (await versionOf(onPath, cwd));
  if (version) {
    const npm = findOnPath('npm');
    const path = npm === undefined ? undefined : await npmPathFor(dirname(npm), toolchain);
    yield { version, path: path ?? [], hasNpm: path !== undefined };
  }
  if (!isOwn) yield nodeAt(dirname(process.execPath), process.versions.node, toolchain);
  const cache = join(toolchain.cacheDir, 'node');
  const cached = newestFirst(namesIn(cache).filter((name) => name.endsWith(MACHINE))).map((name) => join(cache, name));
  for (const root of [...inToolCache('node'), ...cached]) {
    const node = await toolchain.once(`node in ${root}`, () => nodeIn(root, toolchain));
    if (node) yield node;
  }
}

async function nodeAt(bin: string, version: string, toolchain: Toolchain): Promise<Node> {
  const npmPath = await npmPathFor(bin, toolchain);
  return { version, path: [...(npmPath ?? []), bin], hasNpm: npmPath !== undefined };
}

async function nodeIn(root: string, toolchain: Toolchain): Promise<Node | undefined> {
  const version = await versionOf(join(binOf(root), executable('node')));
  return version === undefined ? undefined : nodeAt(binOf(root), version, toolchain);
}

async function installNode(range: string, major: string | undefined, toolchain: Toolchain): Promise<Node> {
  const mirror = mirrorOf(toolchain);
  const version = await chooseRelease(range, major, mirror, toolchain);
  const target = join(toolchain.cacheDir, 'node', `${version}-${MACHINE}`);
  return toolchain.once(target, async () => {
    // Another run may have installed it meanwhile.
    const present = await nodeIn(target, toolchain);
    if (present?.hasNpm) return present;
    discardDamaged(target, toolchain);
    const name = nodeArchive(version);
    const sums = String(await fetchBytes(`${mirror}/v${version}/SHASUMS256.txt`)).split('\n');
    const [sha256] = sums.map((line) => line.trim().split(/\s+\*?/)).find(([, file]) => file === name) ?? [];
    if (!sha256) throw new Unreachable(`The checksums of Node.js ${version} do not list ${name}.`);
    await buildFolder(target, async (dir) => {
      await unpack({ url: `${mirror}/v${version}/${name}`, sha256, wrapped: true }, dir, toolchain);
      if (!(await nodeIn(dir, toolchain))?.hasNpm)
        throw new Unreachable(`${name} has no node and npm that run on this machine.`);
    });
    return { version, path: [binOf(target)], hasNpm: true };
  });
}

/** The newest release in the range: of `major` if there is one, and a long-term one if there is one. */
async function chooseRelease(range: string, major: string | undefined, mirror: string, toolchain: Toolchain) {
  const { default: semver } = await import('semver');
  const exact = semver.valid(range);
  if (exact) return exact;
  const all = await toolchain.once('node releases', () => listReleases(mirror));
  const sameMajor = all.filter(({ version }) => majorOf(version) === `v${major}`);
  for (const releases of [sameMajor, all.filter(({ lts }) => lts), all]) {
    const versions = releases.map(({ version }) => version);
    const best = semver.valid(semver.maxSatisfying(versions, range));
    if (best) return best;
  }
  throw new Unreachable(`No release of Node.js matches ${range}.`);
}

async function listReleases(mirror: string): Promise<Release[]> {
  const text = String(await fetchBytes(`${mirror}/index.json`));
  try {
    return JSON.parse(text).filter((release: { version?: unknown }) => typeof release.version === 'string');
  } catch {
    throw new Unreachable("The mirror's index.json is not a list of releases.");
  }
}
