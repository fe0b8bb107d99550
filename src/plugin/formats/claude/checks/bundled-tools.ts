// Claude Code puts the plugin's name into the names of its servers' tools. Skills, agents and commands must use those.
import { isHost } from '../../../../core/hosts.ts';
import type { Problem } from '../../../../core/problem.ts';
import { defineRules, warning } from '../../../../core/rules.ts';
import type { Markdown } from '../../../../source/frontmatter.ts';
import { count, suggest } from '../../../../util/text.ts';
import type { Check } from '../../../check.ts';
import { makeClaudePrefix } from '../../../hooks/tools.ts';

export const rules = defineRules('lint', {
  'claude.bundled-tool': warning(
    "A skill, an agent or a command names a tool of the plugin's own server otherwise than Claude Code does.",
  ),
});

/** Its groups are the server's part of the name, and the tool's. A last `*` stands for any ending. */
const TOOL_NAME = /\bmcp__([\w-]{1,200}?)(?:__([\w-]{0,200}\*?)|(?![\w-]))/g;
const TOOL_FIELDS = ['allowed-tools', 'disallowed-tools', 'tools', 'disallowedTools'];

interface Mention {
  markdown: Markdown;
  index: number;
  written: string;
  server: string;
  tool: string;
  isInToolList: boolean;
}

export const check: Check = ({ plugin, functions }) => {
  const part = plugin.parts.find(({ format }) => format === 'claude');
  if (!part?.servers?.length) return [];
  const pages = [...(part.skills ?? []), ...(part.components ?? [])].flatMap(({ markdown }) => markdown ?? []);
  // A text that other hosts load too cannot use every host's name for a tool. Only Claude Code reads the lists.
  const isShared = plugin.parts.some(({ format }) => format !== 'claude' && isHost(format));
  const mentions = pages.flatMap(findMentions).filter(({ isInToolList }) => isInToolList || !isShared);
  return part.servers.flatMap(({ id }) => {
    const prefix = makeClaudePrefix(part.name ?? plugin.name, id);
    const tools = functions.filter(({ name }) => name.startsWith(`${id}.`)).map(({ definition }) => definition.name);
    return [...checkPrefix(mentions, id, prefix), ...checkTools(mentions, id, prefix, tools)];
  });
};

function findMentions(markdown: Markdown): Mention[] {
  const { text } = markdown.source;
  const listed = JSON.stringify(TOOL_FIELDS.map((field) => markdown.frontmatter?.at(field).value));
  return [...text.matchAll(TOOL_NAME)].map(({ 0: written, 1: server = '', 2: tool = '', index }) => {
    const isInToolList = index < text.length - markdown.body.length && listed.includes(written);
    return { markdown, index, written, server, tool, isInToolList };
  });
}

/** One finding for a server. A file that also has the right name serves those who add the server by hand as well. */
function checkPrefix(mentions: Mention[], id: string, prefix: string): Problem[] {
  const wrong = mentions.filter(
    ({ server, markdown }) => server === id && !markdown.source.text.includes(prefix.slice(0, -2)),
  );
  const first = wrong.find(({ isInToolList }) => isInToolList) ?? wrong[0];
  if (!first) return [];
  const others = new Set(wrong.map(({ markdown }) => markdown)).size - 1;
  const more = others > 0 ? ` (and so in ${count(others, 'more file')})` : '';
  return [
    {
      rule: 'claude.bundled-tool',
      at: first.markdown.source.placeAt(first.index),
      message: `${first.written} names no tool, since Claude Code calls those of the plugin's server ${prefix}…${more}`,
      fix: `write ${prefix} in place of mcp__${id}__`,
    },
  ];
}

/** `tools` is empty where the server's tools are not known. */
function checkTools(mentions: Mention[], id: string, prefix: string, tools: string[]): Problem[] {
  const known = tools.map((name) => name.replace(/[^\w-]/g, '_'));
  const unknown = mentions.find(
    ({ written, tool }) => written.startsWith(prefix) && /[a-z\d]$/i.test(tool) && !known.includes(tool),
  );
  if (!unknown || known.length === 0) return [];
  return [
    {
      rule: 'claude.bundled-tool',
      at: unknown.markdown.source.placeAt(unknown.index),
      message: `the plugin's server ${id} lists no tool named ${unknown.tool}`,
      fix: suggest(unknown.tool, known, 'name a tool that it lists'),
    },
  ];
}
