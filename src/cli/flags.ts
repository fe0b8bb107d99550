import type { Command as Parser } from 'commander';
import {
  type Command,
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

export function addGateFlags(parser: Parser, command: Command): Parser {
  for (const [key, { value, help, repeats }] of optionsOf(command)) {
    const flag = `--${optionName(key)}`;
    if (value) parser.option(`${flag} <${value}>`, repeats ? `${help} (repeatable)` : help, collect);
    else parser.option(flag, help);
  }
  return parser.option('--json', 'print the JSON report, and nothing else, on stdout');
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
