// `cargo run` would look for work at every start, and inside the sandbox could not. So it becomes one build and its program.
import { dirname, resolve } from 'node:path';
import { asFault, Fault } from '../../core/fault.ts';
import { filesAbove } from '../../util/files.ts';
import { isObject, listOf, tryJson } from '../../util/json.ts';
import {
  type Context,
  callsProgram,
  type Language,
  type Runnable,
  type ServerCommand,
  type Supplied,
} from '../language.ts';

export const rust: Language = { launchers: /^cargo$/, prepareCommand, prepareBuild };

async function prepareCommand(
  { launch, program }: ServerCommand,
  { top, toolchain }: Context,
): Promise<Runnable | undefined> {
  const [subcommand, ...words] = launch.args;
  if (program !== 'cargo' || subcommand !== 'run') return undefined;
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const flags = words.slice(0, end);
  const manifest = flags.includes('--manifest-path') && flags[flags.indexOf('--manifest-path') + 1];
  const { findRust, linkCargoSettings } = await import('./find.ts');
  const { path, env } = await findRust(manifest ? dirname(resolve(launch.cwd, manifest)) : launch.cwd, top, toolchain);
  // It runs the project's build script, and may write its lock file.
  toolchain.copies.requireWritable(launch.cwd);
  linkCargoSettings(toolchain);

  const target = toolchain.folderFor('builds', launch.cwd);
  const shown = ['cargo', 'build', ...flags].join(' ');
  const output = await toolchain.once(`${shown} in ${launch.cwd}`, () =>
    toolchain.run({
      rule: 'server.build',
      command: ['cargo', 'build', '--message-format=json-render-diagnostics', ...flags],
      shown,
      cwd: launch.cwd,
      path,
      // Both would only make the cache larger.
      env: { ...env, CARGO_TARGET_DIR: target, CARGO_INCREMENTAL: '0', CARGO_PROFILE_DEV_DEBUG: 'false' },
      answers: true,
    }),
  );
  return { ...launch, command: programIn(output), args: words.slice(end + 1), path: [] };
}

function programIn(messages: string): string {
  const programs = messages
    .split('\n')
    .map(tryJson)
    .filter(isObject)
    .filter(({ target }) => isObject(target) && !listOf(target.kind).includes('custom-build'))
    .flatMap(({ executable }) => (typeof executable === 'string' ? executable : []));
  const [only, other] = programs;
  if (only && !other) return only;
  throw new Fault(
    'server.build',
    `cargo built ${only ? 'several programs' : 'no program'}`,
    'name the server with --bin',
  );
}

async function prepareBuild(line: string, cwd: string, { top, toolchain }: Context): Promise<Supplied> {
  const callsCargo = callsProgram(line, 'cargo');
  if (!callsCargo && filesAbove(cwd, top, 'Cargo.toml').length === 0) return { path: [] };
  const { findRust, linkCargoSettings } = await import('./find.ts');
  linkCargoSettings(toolchain);
  const finding = findRust(cwd, top, toolchain);
  if (callsCargo) return finding;
  // A Makefile may call it, or may not.
  return (await finding.catch((error: unknown) => void asFault(error))) ?? { path: [] };
}
