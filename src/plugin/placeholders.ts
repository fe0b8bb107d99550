import type { SourceNode } from '../source/node.ts';

/** Text for a launch in which the gate is to expand nothing. */
export const literal = (text: string): string => text.replaceAll('${', () => '$${');

export const placeholdersIn = ({ text = '' }: SourceNode): string[] => text.match(/\$\{[A-Za-z_][^{}]*\}/g) ?? [];

/** A shell expands the variables in its arguments itself. */
export const runsShell = (server: SourceNode): boolean =>
  /(^|[\\/])(sh|bash|zsh|dash|env|pwsh|powershell)(\.exe)?$/.test(server.at('command').text ?? '');
