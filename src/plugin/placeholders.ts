import type { Spot } from './source/spot.ts';

/** Text for a launch in which the gate is to expand nothing. */
export const literal = (text: string): string => text.replaceAll('${', () => '$${');

export const placeholdersIn = ({ text = '' }: Spot): string[] => text.match(/\$\{[A-Za-z_][^{}]*\}/g) ?? [];

/** A shell expands the variables in its arguments itself. */
export const runsShell = (server: Spot): boolean =>
  /(^|[\\/])(sh|bash|zsh|dash|env|pwsh|powershell)(\.exe)?$/.test(server.at('command').text ?? '');
