// What the gate can supply, such as pnpm, Bun and uv, it supplies to builds, servers and hooks alike.
import type { Context, Supplied } from './language.ts';
import { LANGUAGES } from './languages.ts';

export function joinSupplied(all: Supplied[]): Required<Supplied> {
  return { path: [...new Set(all.flatMap(({ path }) => path))], env: Object.assign({}, ...all.map(({ env }) => env)) };
}

/** For the programs that a shell's text calls. */
export async function supply(text: string, cwd: string, context: Context): Promise<Required<Supplied>> {
  const all: Supplied[] = [];
  for (const language of LANGUAGES) if (language.supply) all.push(await language.supply(text, cwd, context));
  return joinSupplied(all);
}
