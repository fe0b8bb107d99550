// Just enough of a shell's grammar to see which files a hook runs. It stops at anything that it could misread.

export const ROOT_VARIABLE = /\$(?:\{(?:CLAUDE_)?PLUGIN_ROOT\}|(?:CLAUDE_)?PLUGIN_ROOT\b)/g;

const QUOTED = /"(?:\\.|[^"\\])*"|'[^']*'|\\./gs;
const TOKEN = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;&|()<>])+|[<>]+&?|[;&|()\n]/gs;
const TOO_HARD = /\$\(|`|<<|(?:^|\s)#/;
const LONGEST = 20_000;

/** The tokens before the first substitution, here-document or comment. */
function tokensOf(command: string): RegExpExecArray[] {
  if (command.length > LONGEST) return [];
  const end = TOO_HARD.exec(command)?.index ?? command.length;
  return [...command.matchAll(TOKEN)].filter((token) => token.index + token[0].length <= end);
}

/** Each simple command as its words, without their quotes. */
export function simpleCommands(command: string): string[][] {
  const commands: string[][] = [[]];
  for (const [token] of tokensOf(command)) {
    if (/^[;&|()\n]$/.test(token)) commands.push([]);
    else commands.at(-1)?.push(token.replace(QUOTED, (part) => part.slice(1, part.startsWith('\\') ? undefined : -1)));
  }
  return commands.filter((words) => words.length > 0);
}

/** The command with each bare root variable in double quotes. */
export function withRootQuoted(command: string): string {
  const quotedOrRoot = new RegExp(`${QUOTED.source}|${ROOT_VARIABLE.source}`, 'gs');
  return tokensOf(command).reduceRight((text, { 0: token, index }) => {
    const quoted = token.replace(quotedOrRoot, (part) => (part.startsWith('$') ? `"${part}"` : part));
    return text.slice(0, index) + quoted + text.slice(index + token.length);
  }, command);
}
