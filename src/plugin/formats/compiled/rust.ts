import { basename, join } from 'node:path';
import { readDoc } from '../../../source/read.ts';
import { readIfExists, relativePath } from '../../../util/files.ts';
import { likeliest, type Program } from './program.ts';

const SDKS = ['rmcp', 'rust-mcp-sdk', 'mcp-server', 'turbomcp', 'pmcp'];

export function rustProgram(dir: string, files: readonly string[]): Program | undefined {
  const file = join(dir, 'Cargo.toml');
  // Most crates have nothing to do with MCP, and are not worth parsing.
  const manifest = readIfExists(file)?.includes('mcp') ? readDoc(file, []) : undefined;
  const project = manifest?.at('package', 'name').text;
  const sdk = manifest?.at('dependencies').entries.find(([name]) => SDKS.includes(name))?.[1];
  if (!manifest || !project || !sdk) return undefined;
  const features = sdk.at('features').texts;
  if (features.includes('client') && !features.some((feature) => /server|transport-io/.test(feature))) return undefined;

  const paths = files.map((each) => relativePath(dir, each));
  const declared = manifest.at('bin').items;
  const hasOwnMain = paths.includes('src/main.rs') && !declared.some((bin) => bin.at('path').text === 'src/main.rs');
  const names = [
    ...declared.flatMap((bin) => bin.at('name').text ?? []),
    ...(hasOwnMain ? [project] : []),
    ...paths.filter((path) => /^src\/bin\/[^/]+\.rs$/.test(path)).map((path) => basename(path, '.rs')),
  ];
  const main = likeliest(
    names.map((name) => ({ name })),
    project,
  );
  if (!main) return undefined;
  const needed = declared.find((bin) => bin.at('name').text === main.name)?.at('required-features').texts ?? [];
  const flags = needed.length > 0 ? ['--features', needed.join()] : [];
  const version = manifest.at('package', 'version').text;
  return { name: main.name, version, at: sdk.place, words: ['cargo', 'run', '--bin', main.name, ...flags, '--'] };
}
