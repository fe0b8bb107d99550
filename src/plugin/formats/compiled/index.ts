// A project in Go, Rust or another language that depends on an MCP SDK and has a program to run.
import { dirname } from 'node:path';
import { isInside } from '../../../util/files.ts';
import { documentedStarts, usualStdioWords } from '../../documented.ts';
import { literal } from '../../placeholders.ts';
import type { FormatReader } from '../../plugin.ts';
import type { ServerSpec } from '../../server.ts';
import type { FileTree } from '../../tree.ts';
import { serverId } from '../mcp-package/manifest.ts';
import { goProgram } from './go.ts';
import { OTHER_PROJECT_FILE, otherProgram } from './others.ts';
import type { Program } from './program.ts';
import { rustProgram } from './rust.ts';

const programIn = (dir: string, files: readonly string[]): Program | undefined =>
  goProgram(dir, files) ?? rustProgram(dir, files) ?? otherProgram(dir, files);

function serverOf(program: Program, dir: string, files: readonly string[]): ServerSpec {
  const { name, at, unbuilt } = program;
  const [command = '', ...words] = program.words;
  const id = serverId(name);
  const stdio = usualStdioWords(documentedStarts(dir, files, [name]));
  const args = [...words, ...(unbuilt ? [] : stdio)].map(literal);
  const server: ServerSpec = { id, at, launch: { kind: 'command', command, args, env: {}, cwd: dir } };
  if (!unbuilt) return { ...server, program: { name, guessedArgs: stdio } };
  const start = `{ command: ${command}, args: [${words.join(', ')}] }`;
  return {
    ...server,
    unstartable: `it is written in ${unbuilt.language}, which the gate does not build`,
    howToStart: `say how in plugin-gate.yaml, as in build: ${unbuilt.build} and servers: { ${id}: ${start} }`,
  };
}

function foldersOf(tree: FileTree): string[] {
  const found = (dirs: string[]) => [...new Set(dirs)].filter((dir) => programIn(dir, tree.under(dir)));
  const others = found(tree.files.filter((file) => OTHER_PROJECT_FILE.test(file)).map((file) => dirname(file)));
  // The modules of one such project are one server.
  const outermost = others.filter((dir) => !others.some((other) => other !== dir && isInside(other, dir)));
  return [...found(tree.foldersWith('go.mod', 'Cargo.toml')), ...outermost];
}

/** The server that the project in `dir` builds, for a manifest that only names a release of it. */
export function compiledServerIn(dir: string, files: readonly string[]): ServerSpec | undefined {
  const program = goProgram(dir, files) ?? rustProgram(dir, files);
  return program && serverOf(program, dir, files);
}

export const format: FormatReader = {
  rank: 95,
  find: foldersOf,
  read({ dir, tree }) {
    const files = tree.under(dir);
    const program = programIn(dir, files);
    if (!program) throw new Error(`${dir} no longer holds an MCP server`);
    const { name, version, at } = program;
    return { format: 'mcp', at, name, version, servers: [serverOf(program, dir, files)], guessed: true };
  },
};
