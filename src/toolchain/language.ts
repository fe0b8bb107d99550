// What a language must provide for its servers to be installed and built. languages.ts lists those that do.

import { Fault } from '../core/fault.ts';
import type { Place } from '../core/problem.ts';
import type { LocalPackage } from '../plugin/packages.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { CommandLaunch, PackageLaunch, PackageRef } from '../plugin/server.ts';
import type { Environment } from '../system/environment.ts';
import type { Toolchain } from './toolchain.ts';

/** A command with nothing left to install. */
export interface Runnable extends CommandLaunch {
  /** Folders to search for programs first. */
  path: string[];
  /** Folders of code that it loads, where neither its words nor its project tell of them. */
  reads?: string[];
  /** It fetches packages as it starts, so in the sandbox it starts only after it has done so outside. */
  fetches?: boolean;
}

/** How code finds the programs that the gate got for it. */
export interface Supplied {
  /** Folders to search for programs first. */
  path: string[];
  env?: Environment;
}

/** The machine lacks a compiler, which the gate does not install. */
export class NoToolchain extends Fault {
  constructor(message: string, fix: string) {
    super('server.install', message, fix);
  }
}

export interface Context {
  plugin: Plugin;
  /** The highest folder that belongs to the plugin's project. */
  top: string;
  toolchain: Toolchain;
}

/** A server's command, with what can be told from its words. */
export interface ServerCommand {
  launch: CommandLaunch;
  /** The program's name, without its folder or `.exe`. */
  program: string;
  /** The script that it runs, if it names one. */
  entry: string | undefined;
  /** Where to look for its project. It may lie outside `top`. */
  dir: string;
  /** The languages whose launcher or script it names. */
  languages: Language[];
  /** Its program is not on PATH, so an install may be what provides it. */
  isMissing: boolean;
}

export interface Language {
  /** The names of the programs that start its code. */
  launchers: RegExp;
  /** The names of the programs that may install packages as they start, and so need the registry's settings. */
  installers?: RegExp;
  /** The names of its scripts, if it has any. */
  scripts?: RegExp;
  /** For a language whose servers can be named as packages. */
  packages?: Packages;
  /** Installs and builds what a command runs. Undefined leaves the command to the next language. */
  prepareCommand(command: ServerCommand, context: Context): Promise<Runnable | undefined>;
  /** Gets those of its programs that a shell's text calls and the machine lacks, where the gate can. */
  supply?(text: string, cwd: string, context: Context): Promise<Supplied>;
  /** Installs what else the `build` setting, a line for the shell, may need of this language. */
  prepareBuild(line: string, cwd: string, context: Context): Promise<Supplied>;
  /** Whether a file is one of a project of this language, and is missing even after that project's build. */
  isMissingAfterBuild?(file: string, context: Context): Promise<boolean>;
}

/** Whether a line for the shell runs one of these programs. */
export const callsProgram = (line: string, ...names: string[]): boolean =>
  new RegExp(`(^|[\\s;&|(])(${names.join('|')})\\s`).test(line);

export interface Packages {
  registry: PackageRef['registry'];
  /** The plain command that a package stands for, where it can be prepared like any other. */
  asCommand?(launch: PackageLaunch, context: Context): CommandLaunch | undefined;
  prepare(launch: PackageLaunch, context: Context): Promise<Runnable>;
  loadPacker(): Promise<Packer>;
}

export interface Packer {
  /** Packs one of the repository's own packages, and installs that alone. */
  installPacked(local: LocalPackage, extras: string, context: Context): Promise<PackedInstall>;
  /** Before the build: begins to choose the versions that `installPacked` will need. */
  resolveAhead?(local: LocalPackage, context: Context): void;
  /** Whether packing it is sure to change no file that a running server may read. */
  onlyReads(local: LocalPackage, context: Context): boolean;
}

export interface PackedInstall {
  /** The folder that it is installed in. */
  dir: string;
  /** Call this once nothing runs from that folder. */
  release(): void;
  /** Where the package's commands are. */
  bin: string;
  /** It and then its siblings, each with the folder that its files, by their paths in the package, were put in. An `archive` is a tar file that would be published. */
  packed: { local: LocalPackage; files: string; archive?: string }[];
  /** Folders to search for programs first. */
  path: string[];
  /** Variables that its commands get. */
  env?: Environment;
  /** The version that one of its dependencies came in. */
  versionOf(dependency: string): string | undefined;
}

/** Packing or installing failed. With a place, users would meet the same; without one, nothing is known. */
export class NotInstalled extends Fault {
  readonly place: Place | undefined;

  constructor(message: string, fix: string, detail?: string, place?: Place) {
    super('package.install', message, fix, detail);
    this.place = place;
  }
}

export const noSuchVersion = (requirement: string, detail: string, place: Place): NotInstalled =>
  new NotInstalled(
    `no published version fits ${requirement}`,
    'give a range that a published version fits',
    detail,
    place,
  );
