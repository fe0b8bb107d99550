// Packs a server's package, installs that by itself, and starts it as a user's host does.

import { join } from 'node:path';
import { asFault, type Fault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import { readPackage } from '../../plugin/packages.ts';
import { Sources } from '../../plugin/sources.ts';
import type { Instance } from '../../servers/instance.ts';
import { projectRootOf } from '../../toolchain/copy/site.ts';
import { installedVersion } from '../../toolchain/installed-version.ts';
import { NotInstalled, type PackedInstall } from '../../toolchain/language.ts';
import { readIfExists } from '../../util/files.ts';
import type { LiveContext } from '../context.ts';
import type { StageResult } from '../result.ts';
import { blame } from './blame.ts';
import type { EarlyInstall } from './early-install.ts';
import { installPublished } from './install.ts';
import { notTested, tested } from './outcome.ts';
import { assembledBy, leftInByNpm } from './release.ts';
import { publishedSecrets } from './secrets.ts';
import type { Published } from './shipped.ts';
import { planStarts } from './starts.ts';
import { type Difference, excuseStart, INSTALLED, type TreeServer, Trial } from './trial.ts';

/** `early` is the install that was begun beside the other stages, if one was. */
export async function checkPublished(
  context: LiveContext,
  tree: TreeServer,
  published: Published,
  early?: EarlyInstall,
): Promise<StageResult> {
  const { plugin, progress } = context;
  const { local } = published;
  const shipped = { name: local.name ?? '', kind: local.registry };
  let installed: PackedInstall | undefined;
  progress.working(`${plugin.name}: packing and installing ${shipped.name}`);
  try {
    installed = (await early?.installed) ?? (await installPublished(context, published));
    const secrets: Problem[] = [];
    for (const each of installed.packed) {
      const own = readPackage(context.toolchain.copies.toUser(each.local.manifest.file)) ?? local;
      secrets.push(...(await publishedSecrets(own, projectRootOf(plugin), each)));
    }
    const ahead = await early?.takeInstance();
    const problems = lackOfShebang(published, installed) ?? (await compare(context, tree, published, installed, ahead));
    if (typeof problems === 'string') return { ...notTested(shipped, 'not-installed', problems), problems: secrets };
    return tested(shipped, [...secrets, ...problems, ...leftInByNpm(local, plugin)]);
  } catch (error) {
    const fault = asFault(error);
    const place = fault instanceof NotInstalled && context.toolchain.copies.toUser(fault.place);
    const script = assembledBy(local);
    if (!place || script)
      return notTested(
        shipped,
        'not-installed',
        place ? `${script}, and without that ${fault.message}` : fault.message,
      );
    return tested(shipped, [fault.at(place, `users cannot install ${shipped.name}: ${fault.message}`)]);
  } finally {
    installed?.release();
  }
}

/** The shell would take such a file for a script of its own. */
function lackOfShebang({ local, program }: Published, { packed }: PackedInstall): Problem[] | undefined {
  const entry = local.programs.find(([name]) => name === program)?.[1];
  const text =
    local.registry === 'npm' && /\.[cm]?[jt]s$/.test(entry?.text ?? '')
      ? readIfExists(join(packed[0]?.files ?? '', entry?.text ?? ''))
      : undefined;
  if (!entry || text === undefined || text.startsWith('#!')) return undefined;
  const message = `${entry.text} has no #! line, so as users install ${local.name}, it does not start`;
  return [{ rule: 'package.start', at: entry.place, message, fix: 'make its first line #!/usr/bin/env node' }];
}

/** A text says why nothing can be told. */
async function compare(
  context: LiveContext,
  tree: TreeServer,
  published: Published,
  installed: PackedInstall,
  ahead?: Instance,
): Promise<Problem[] | string> {
  const trial = new Trial(context, tree, installed.dir);
  const walls = await trial.openWalls();
  const starts = await planStarts(context, tree, published, installed, walls);
  const compareIn = (cwd: string, withCalls: boolean) =>
    trial.compare(starts.in(cwd), withCalls && walls !== undefined);

  let difference = await (walls && ahead
    ? trial.compareInstance(ahead, true)
    : trial.compare(starts.asHostsDo(), walls !== undefined));
  const { failure } = difference ?? {};
  // Many servers work on the project that they are started in. One that works in the repository's folder lacks no file.
  if (difference && !failure) {
    await trial.openWalls();
    difference = await compareIn(starts.cwd, true);
  }
  if (!difference) return [];
  if (failure && !failure.isBrokenCode && failure.fault.rule !== 'server.timeout') {
    for (const cwd of ['${HOME}', starts.cwd])
      if (!(await compareIn(cwd, false))?.failure)
        return [needsItsFolder(published, failure.fault, cwd !== starts.cwd)];
  }
  return excuseStart(difference) ?? explain(context, published, installed, difference);
}

function needsItsFolder({ local, program }: Published, fault: Fault, writes: boolean): Problem {
  return {
    rule: 'package.cwd',
    at: local.programs.find(([name]) => name === program)?.[1].place ?? local.manifest.place,
    message: `${local.name} starts only in ${writes ? 'a folder that it can write to' : "the repository's folder"}, and desktop hosts start it in another`,
    fix: writes
      ? "keep its files in the user's home or the temporary folder"
      : 'make its file paths relative to its own code, not to the working folder',
    detail: fault.detail,
  };
}

function explain(
  { plugin, toolchain }: LiveContext,
  { local }: Published,
  installed: PackedInstall,
  difference: Difference,
): Problem[] | string {
  const { rule, error, detail, severity } = difference;
  const what = difference.isOfCall ? difference.what : `it ${difference.what}`;
  const { at, cause, fix, isLeftOut } = blame(
    installed.packed.map((each) => ({
      local: each.local,
      installed: each.files.replace(installed.dir, INSTALLED),
      error,
      sources: new Sources(plugin),
      versions: (name) => ({ tree: installedVersion(each.local, name), fresh: installed.versionOf(name) }),
    })),
  );
  const script = assembledBy(local, installed.packed[0]?.local.dir);
  if (script && !isLeftOut) return `${script}, and without that ${what}`;
  const message = `${cause ? `${cause}, so ` : ''}as users install ${local.name}, ${what}`;
  return [{ rule, at: toolchain.copies.toUser(at), message, fix, detail, severity }];
}
