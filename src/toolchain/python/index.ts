import { resolve } from 'node:path';
import { isFile, isInside, readIfExists } from '../../util/files.ts';
import { type Context, callsProgram, type Language, type Runnable, type ServerCommand } from '../language.ts';
import { KEEP_BYTECODE } from './install.ts';
import { pypiPackages } from './packages.ts';
import { findPythonProject, pythonPath, syncPythonProject, venvBin } from './project.ts';
import { uvPath } from './uv.ts';
import { installFlagsOf, projectChosenBy } from './uv-run.ts';

const UV = /^uvx?$/;

export const python: Language = {
  launchers: /^(uvx?|python[\d.]*|py|fastmcp|mcp)$/,
  installers: UV,
  scripts: /\.py$/,
  packages: pypiPackages,
  prepareCommand,
  prepareBuild,
};

async function prepareCommand(command: ServerCommand, { top, toolchain }: Context): Promise<Runnable | undefined> {
  const { launch, program, dir } = command;
  const isPython = command.languages.includes(python);
  if (!isPython && !command.isMissing) return undefined;
  const path = UV.test(program) ? await uvPath(toolchain) : [];
  // For what uv installs by itself, such as a `--with`.
  const bytecode = UV.test(program) ? KEEP_BYTECODE : {};
  const isOurs = isInside(top, dir);
  const flags = program === 'uv' ? installFlagsOf(launch.args) : [];
  const hasProject = isOurs && !isSelfContained(command);
  const project = hasProject ? (projectChosenBy(flags, dir, top) ?? findPythonProject(dir, top)) : undefined;
  if (project) {
    const venv = await syncPythonProject(project, top, toolchain, flags);
    const env = { ...bytecode, ...launch.env, VIRTUAL_ENV: venv, UV_PROJECT_ENVIRONMENT: venv, UV_NO_SYNC: '1' };
    return { ...launch, env, path: [venvBin(venv), ...path] };
  }
  if (isOurs && /^python3?$/.test(launch.command))
    return { ...launch, path: await pythonPath(launch.command, dir, top, toolchain) };
  return isPython ? { ...launch, env: { ...bytecode, ...launch.env }, path } : undefined;
}

/** Whether a command brings its own environment, and needs none of the project's. */
function isSelfContained({ launch, program, entry }: ServerCommand): boolean {
  if (program === 'uvx') return true;
  // A script that lists its own dependencies is installed by `uv run` itself.
  if (program === 'uv' && entry && readIfExists(entry)?.includes('# /// script')) return true;
  // A program that is given by its path, such as .venv/bin/python.
  return isFile(resolve(launch.cwd, launch.command).replace(/\.py$/, ''));
}

async function prepareBuild(line: string, _cwd: string, { toolchain }: Context): Promise<string[]> {
  return callsProgram(line, 'uv', 'uvx') ? uvPath(toolchain) : [];
}
