import type { Problem } from '../core/problem.ts';
import type { PluginFunction } from '../core/tool.ts';
import type { Plugin } from './plugin.ts';

export interface LintSubject {
  plugin: Plugin;
  /** Its own functions: as its servers list them now, or for `lint` as the committed listing has them. */
  functions: PluginFunction[];
  /** True where no server was started. */
  fromFiles: boolean;
  /** Whether a path that the user's folder lacks was made by the build, in a working copy. */
  wasBuilt?(path: string): boolean;
}

/** Each file in a checks/ folder exports its `rules` and one of these as `check`. A check runs none of the plugin's code. */
export type Check = (subject: LintSubject) => Problem[] | Promise<Problem[]>;
