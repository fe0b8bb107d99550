import type { Command as Parser } from 'commander';
import {
  type Command,
  type Option,
  type OptionKey,
  type Options,
  optionName,
  optionsOf,
  parseOptions,
  REPORTER_OPTIONS,
} from '../core/options.ts';

/** As commander gives them: every text of a flag that takes a value, `true` for a switch. */
export type GateFlags = Partial<Record<OptionKey, string[] | true>> & { json?: true };

const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** The flags of `check` that say how to start a server. */
const OF_CALL: OptionKey[] = [
  'command',
  'build',
  'env',
  'pluginSandbox',
  'kotoba',
  'callTimeout',
  'cacheDir',
  'logLevel',
];

export function addGateFlags(parser: Parser, command: Command): Parser {
  return addFlags(parser, optionsOf(command)).option('--json', 'print the JSON report, and nothing else, on stdout');
}

export function addCallFlags(parser: Parser): Parser {
  const rows = optionsOf('check').filter(([key]) => OF_CALL.includes(key));
  return addFlags(parser, rows).option('--json', 'print JSON, and nothing else, on stdout');
}

function addFlags(parser: Parser, rows: [OptionKey, Option][]): Parser {
  for (const [key, { value, help, repeats }] of rows) {
    const flag = `--${optionName(key)}`;
    if (value) parser.option(`${flag} <${value}>`, repeats ? `${help} (repeatable)` : help, collect);
    else parser.option(flag, help);
  }
  return parser;
}

export function addReporterFlags(parser: Parser): Parser {
  for (const [key, { help }] of Object.entries(REPORTER_OPTIONS)) parser.option(`--${optionName(key)} <file>`, help);
  return parser;
}

export function optionsFrom(command: Command, flags: GateFlags): Options {
  return parseOptions(command, (key) => {
    const given = flags[key] ?? [];
    return given === true ? ['true'] : given;
  });
}
