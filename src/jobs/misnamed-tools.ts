// A policy rule for a name that matches nothing never applies. Tells a slip from the name of another plugin's server.

import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { serverOf } from '../util/names.ts';
import { isTypo } from '../util/text.ts';

interface OwnTools {
  servers: string[];
  exists(pattern: string): boolean;
  /** Some plugin that it uses could not be read. */
  incomplete: boolean;
}

interface Guess {
  meant: string;
  /** False where the name could as well be another plugin's. */
  isSure: boolean;
}

/** `names` are those of one policy that stand for nothing here. */
export function misnamedTools(names: SourceNode[], own: OwnTools): Problem[] {
  const guesses = names.map((node) => ({ node, guess: guessOf(node.written, own) }));
  const speaksOfOthers = own.incomplete || guesses.some(({ guess }) => !guess);
  return guesses.flatMap(({ node, guess }): Problem[] => {
    if (!guess) return [];
    return [
      {
        rule: 'tool.unknown',
        severity: guess.isSure && !speaksOfOthers ? undefined : 'warning',
        at: node.valuePlace,
        message: `${node.label}: the plugin has no function ${node.written}`,
        fix: `change it to ${guess.meant}`,
      },
    ];
  });
}

function guessOf(name: string, { servers, exists }: OwnTools): Guess | undefined {
  return servers.flatMap((server) => readingsOf(name, server)).find(({ meant }) => exists(meant));
}

/** What `name` would be, were it meant for this server. */
function readingsOf(name: string, server: string): Guess[] {
  const readings: Guess[] = [];
  const isWhole = !name.includes('*');
  // As hosts and model APIs write it: mcp__shop__get, shop__get, shop/get.
  const unprefixed = name.replace(/^mcp__/, '');
  const separators = isWhole ? ['__', '/', ':', '_', '-'] : ['__', '/', ':'];
  const separator = separators.find((each) => unprefixed.startsWith(server + each));
  if (separator) readings.push({ meant: `${server}.${unprefixed.slice((server + separator).length)}`, isSure: true });
  if (unprefixed === server) readings.push({ meant: server, isSure: true });

  const written = serverOf(name);
  const rest = name.slice(written.length);
  // shop2 is likelier a second shop than a slip.
  const isSibling = written.startsWith(server) || written.replace(/\d/g, '') === server.replace(/\d/g, '');
  if (!written.includes('*') && isTypo(written, server))
    readings.push({ meant: server + rest, isSure: isWhole && rest !== '' && !isSibling });
  readings.push({ meant: `${server}.${name}`, isSure: isWhole });
  return readings;
}
