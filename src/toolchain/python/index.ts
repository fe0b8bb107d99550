import { join, resolve } from 'node:path';
import { isFile, isInside } from '../../util/files.ts';
import {
  type Context,
  callsProgram,
  type Language,
  type Runnable,
  type ServerCommand,
  type Supplied,
} from '../language.ts';
import { KEEP_BYTECODE } from './install.ts';
import { pypiPackages } from './packages.ts';
import { findPythonProject, pythonPath, syncPythonProject, venvBin } from './project.ts';
import { listsDependencies } from './scripts.ts';
import { uvPath } from './uv.ts';
import { installFlagsOf, projectChosenBy } from './uv-run.ts';

const UV = /^uvx?$/;

export const python: Language = {
  launchers: /^(uvx?|python[\d.]*|py|fastmcp|mcp)$/,
  installers: UV,
  scripts: /\.py$/,
  packages: pypiPackages,
  prepareCommand,
  supply,
  prepareBuild,
};

async function prepareCommand(command: ServerCommand, { top, toolchain }: Context): Promise<Runnable | undefined> {
  const { launch, program, dir } = command;
  const isPython = command.languages.includes(python);
  if (!isPython && !command.isMissing) return undefined;
  const path = UV.test(program) ? await uvPath(toolchain, dir) : [];
  // For what uv installs by itself, such as a `--with`.
  const bytecode = UV.test(program) ? KEEP_BYTECODE : {};
  const isOurs = isInside(top, dir);
  const flags = program === 'uv' ? installFlagsOf(launch.args) : [];
  const hasProject = isOurs && !isSelfContained(command);
  const project = hasProject ? (projectChosenBy(flags, dir, top) ?? findPythonProject(dir, top)) : undefined;
  if (project) {
    const venv = await syncPythonProject(project, top, toolchain, flags);
    const env = { ...bytecode, ...launch.env, VIRTUAL_ENV: venv, UV_PROJECT_ENVIRONMENT: venv, UV_NO_SYNC: '1' };
    const fetches = launch.args.some((word) => /^(--with|-w$)/.test(word));
    return { ...launch, env, path: [venvBin(venv), ...path], fetches };
  }
  if (isOurs && /^python3?$/.test(launch.command))
    return { ...launch, path: await pythonPath(launch.command, dir, top, toolchain) };
  return isPython ? { ...launch, env: { ...bytecode, ...launch.env }, path } : undefined;
}

/** Whether a command brings its own environment, and needs none of the project's. */
function isSelfContained({ launch, program, entry }: ServerCommand): boolean {
  if (program === 'uvx') return true;
  if (program === 'uv' && entry && listsDependencies(entry)) return true;
  // A program that is given by its path, such as .venv/bin/python.
  return isFile(resolve(launch.cwd, launch.command).replace(/\.py$/, ''));
}

async function supply(text: string, cwd: string, { toolchain }: Context): Promise<Supplied> {
  return { path: callsProgram(text, 'uv', 'uvx') ? await uvPath(toolchain, cwd) : [] };
}

/** In a project of uv's, a Makefile may call it. */
async function prepareBuild(_line: string, cwd: string, { toolchain }: Context): Promise<Supplied> {
  return { path: isFile(join(cwd, 'uv.lock')) ? await uvPath(toolchain, cwd) : [] };
}
