import { HOSTS, type HostName, isHost } from '../../../core/hosts.ts';
import type { Problem } from '../../../core/problem.ts';
import { filesAbove } from '../../../util/files.ts';
import { MANIFESTS } from '../../hooks/standard-file.ts';
import type { Plugin, PluginPart } from '../../plugin.ts';
import type { Skill } from '../../skill.ts';

/** `spec` stands for a skill that names no host, so that only the Agent Skills specification speaks for it. */
export type SkillHost = HostName | 'agent-plugins' | 'oz0' | 'spec';

export interface HostedSkill {
  skill: Skill;
  hosts: SkillHost[];
}

/** The hosts that refuse a thing, and those for which it is only worth a word. Others are not told. */
export interface Verdict {
  error?: readonly SkillHost[];
  warning?: readonly SkillHost[];
}

export const EVERY_HOST: readonly SkillHost[] = [...HOSTS, 'agent-plugins', 'oz0', 'spec'];
/** Those known to skip a file that is not a SKILL.md with frontmatter. */
export const STRICT_HOSTS: readonly SkillHost[] = EVERY_HOST.filter((host) => host !== 'claude' && host !== 'cursor');

/** The problem at the severity of the strictest of a skill's hosts. */
export function judge(hosts: SkillHost[], verdict: Verdict, problem: Problem): Problem[] {
  const severity = (['error', 'warning'] as const).find((each) => hosts.some((host) => verdict[each]?.includes(host)));
  return severity ? [{ ...problem, severity }] : [];
}

export function hostsOf({ format }: PluginPart, { dir, root }: Plugin): SkillHost[] {
  if (isHost(format) || format === 'agent-plugins' || format === 'oz0') return [format];
  if (format !== 'skills') return [];
  const home = /[\\/]\.(claude|agents|codex)[\\/]skills([\\/]|$)/.exec(dir)?.[1];
  if (home) return [home === 'claude' ? 'claude' : 'codex'];
  // The user may have pointed at the skills of a plugin.
  const around = (['claude', 'codex'] as const).filter((host) => filesAbove(dir, root, MANIFESTS[host]).length > 0);
  return around.length > 0 ? around : ['spec'];
}

/** Each of a plugin's skills once, with all the hosts that load it. */
export function hostedSkills(plugin: Plugin): HostedSkill[] {
  const byFile = new Map<string, HostedSkill>();
  for (const part of plugin.parts) {
    const hosts = hostsOf(part, plugin);
    for (const skill of part.skills ?? []) {
      const { file } = skill.markdown.source;
      byFile.set(file, { skill, hosts: [...(byFile.get(file)?.hosts ?? []), ...hosts] });
    }
  }
  return [...byFile.values()];
}
