import { basename, join } from 'node:path';
import { type Problem, startOf } from '../../../core/problem.ts';
import { type Markdown, parseMarkdown } from '../../../source/frontmatter.ts';
import { namesIn } from '../../../source/read.ts';
import { readText } from '../../../source/text.ts';
import { isFile } from '../../../util/files.ts';
import { count, suggest } from '../../../util/text.ts';
import { MANIFESTS } from '../../hooks/standard-file.ts';
import { isMcpTool, TOOLS } from '../../hooks/tools.ts';
import type { Component, ReadContext } from '../../plugin.ts';
import { hasShape } from './shape.ts';

const OTHER_TOOLS = /^(\*|search_file_content|discovered_tool_.*)$/;

/** Gives those that Gemini CLI loads. */
export function readAgents({ dir, problems }: ReadContext): Component[] {
  const files = namesIn(join(dir, 'agents'))
    .filter((name) => name.endsWith('.md') && !name.startsWith('_'))
    .map((name) => join(dir, 'agents', name));
  const agents: Component[] = [];
  const refusals: Problem[][] = [];
  for (const file of files.filter(isFile)) {
    const found: Problem[] = [];
    const source = readText(file, found);
    const markdown = source && parseMarkdown(source, found);
    if (markdown && found.length === 0) checkAgent(markdown, found);
    const [name, description] = ['name', 'description'].map((field) => markdown?.frontmatter?.at(field).text);
    if (found.length > 0) refusals.push(found);
    else if (name) agents.push({ kind: 'agent', name, file, description, markdown });
  }
  const [first] = refusals[0] ?? [];
  if (first && isFile(join(dir, MANIFESTS.claude))) problems.push(forClaude(first, refusals.length));
  else problems.push(...refusals.flat());
  return agents;
}

function checkAgent({ source, frontmatter }: Markdown, problems: Problem[]): void {
  if (!frontmatter) {
    problems.push({
      rule: 'gemini.agent',
      at: startOf(source.file),
      message: 'the agent has no frontmatter, so Gemini CLI skips it with an error',
      fix: `give it a name and a description, or rename it to _${basename(source.file)} if it is not an agent`,
      severity: /^readme/i.test(basename(source.file)) ? 'warning' : undefined,
    });
    return;
  }
  // Agents that run elsewhere have other fields.
  const isRemote = Array.isArray(frontmatter.value) || frontmatter.at('kind').text === 'remote';
  if (isRemote || !hasShape(frontmatter, 'agent', problems)) return;
  for (const tool of frontmatter.at('tools').items) {
    const name = tool.text ?? '';
    if (TOOLS.gemini.includes(name) || isMcpTool(name) || OTHER_TOOLS.test(name)) continue;
    problems.push({
      rule: 'gemini.agent',
      at: tool.valuePlace,
      message: `Gemini CLI has no tool named ${name}, so it skips the agent with an error`,
      fix: suggest(name, TOOLS.gemini, 'name tools such as read_file and run_shell_command'),
      // A name of this form may be newer than the gate.
      severity: /^[a-z]+(_[a-z]+)+$/.test(name) ? 'warning' : undefined,
    });
  }
}

/** The two hosts read the same folder, and no agent with tools can suit both. */
function forClaude({ at, message }: Problem, total: number): Problem {
  return {
    rule: 'gemini.agent',
    at,
    message: `Gemini CLI skips ${count(total, 'agent')} written for Claude Code, with an error at each start. In this one: ${message}`,
    fix: 'keep them in another folder, and list them under agents in plugin.json',
    severity: 'warning',
  };
}
