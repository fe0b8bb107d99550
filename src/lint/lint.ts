import { checks } from '../generated/checks.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Problem } from '../report/problem.ts';
import type { PluginFunction } from '../servers/server.ts';

export interface LintSubject {
  plugin: Plugin;
  /** Its own functions: as its servers list them now, or for `lint` as the committed listing has them. */
  functions: PluginFunction[];
  /** True where no server was started. */
  fromFiles: boolean;
}

/** Each file in rules/ exports its `rules` and one of these as `check`. A check runs none of the plugin's code. */
export type Check = (subject: LintSubject) => Problem[] | Promise<Problem[]>;

export async function lint(subject: LintSubject): Promise<Problem[]> {
  return (await Promise.all((checks as Check[]).map((check) => check(subject)))).flat();
}
