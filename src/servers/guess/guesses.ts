// The next thing to try for a server that did not start, or listed nothing.
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type DocumentedStart, documentedStarts, exampleVariables, stdioWords } from '../../plugin/documented.ts';
import { ownPackage } from '../../plugin/own-packages.ts';
import { unscoped } from '../../plugin/packages.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import type { Environment } from '../../system/environment.ts';
import { readIfExists } from '../../util/files.ts';
import type { StartFailure } from '../errors/start-failure.ts';
import type { Guess } from './pin.ts';
import { placeholderFor, placeholderWord } from './placeholders.ts';

const MOST_TRIES = 6;
/** These would have it listen on a port, or are the gate's to set. */
const LEFT_ALONE =
  /TRANSPORT|^(MCP_|SERVER_|HTTP_)?(HOST|PORT|MODE)$|^(HOME|PATH|TMPDIR|NODE_\w+|PYTHON\w+|LD_\w+)$|PROXY/i;

export class Guesses {
  readonly #spec: ServerSpec;
  readonly #starts: DocumentedStart[];
  readonly #examples: Environment;
  /** The flag for stdio that its README names, outside any command. */
  readonly #stdioFlag: string[];
  /** The variables that it already has. */
  readonly #given: string[];
  readonly #tried: Guess[] = [{ args: [], env: {} }];

  constructor(spec: ServerSpec, plugin: Plugin, given: string[]) {
    const { launch, program, id } = spec;
    const own = launch.kind === 'package' ? ownPackage(launch, plugin) : undefined;
    const names = [id, program?.name, unscoped(own?.name ?? id), ...(own?.programs.map(([name]) => name) ?? [])];
    const dirs = [...new Set([own?.dir ?? plugin.dir, plugin.dir, dirname(spec.at.file)])];
    this.#spec = spec;
    this.#given = given;
    const readme = dirs.map((dir) => readIfExists(join(dir, 'README.md'))).join('\n');
    this.#stdioFlag = /--transport[ =]stdio|--stdio\b/.exec(readme)?.[0].split(' ') ?? [];
    this.#starts = dirs.flatMap((dir) =>
      documentedStarts(
        dir,
        plugin.files,
        names.filter((name) => name !== undefined),
      ),
    );
    const documented = this.#starts.find(({ env }) => Object.keys(env).length > 0)?.env;
    this.#examples = documented ?? Object.assign({}, ...dirs.map(exampleVariables));
  }

  /** Given how the last try failed. Undefined where nothing is left to try. */
  next(failure: StartFailure): Guess | undefined {
    const last = this.#tried.at(-1) ?? { args: [], env: {} };
    const withVariables = (names: string[]) => ({ ...last, env: { ...last.env, ...this.#placeholders(names) } });
    const byArguments = this.#argumentLists(failure).map((args) => ({ ...last, args }));
    const byDocuments = withVariables(Object.keys(this.#examples));
    const rest =
      failure.wantsArguments && !/key|token/i.test(failure.text)
        ? [...byArguments, byDocuments]
        : [byDocuments, ...byArguments];
    const next = [withVariables(failure.variables), ...rest, { ...byDocuments, args: [] }].find(
      (guess) => !this.#tried.some((old) => isDeepStrictEqual(old, guess)),
    );
    if (!next || this.#tried.length > MOST_TRIES) return undefined;
    this.#tried.push(next);
    return next;
  }

  /** For a server that started and listens on a port. Undefined where that has been tried, or no flag is known. */
  nextForStdio({ isListening }: StartFailure): Guess | undefined {
    const last = this.#tried.at(-1) ?? { args: [], env: {} };
    const isNew = this.#stdioFlag.length > 0 && !last.args.join().includes('stdio');
    if (!isNew || !isListening || !this.#spec.isGuessed) return undefined;
    const next = { ...last, args: [...last.args, ...this.#stdioFlag] };
    this.#tried.push(next);
    return next;
  }

  #placeholders(names: string[]): Environment {
    // A file that is offered in place of a key would have to exist.
    const isOtherWay = (name: string) => name.endsWith('_FILE') && names.includes(name.replace(/_FILE$/, ''));
    const wanted = names.filter(
      (name) =>
        /^[A-Za-z_]\w*$/.test(name) && !LEFT_ALONE.test(name) && !this.#given.includes(name) && !isOtherWay(name),
    );
    const exampleOf = (name: string) => this.#examples[name] ?? this.#starts.find(({ env }) => env[name])?.env[name];
    return Object.fromEntries(wanted.map((name) => [name, placeholderFor(name, exampleOf(name))]));
  }

  /** What somebody declared keeps the arguments that it was given. */
  #argumentLists({ text: said, wantsArguments }: StartFailure): string[][] {
    const { isGuessed, program } = this.#spec;
    if (!isGuessed && !program) return [];
    const has = program?.guessedArgs ?? [];
    const documented = [...this.#starts.map(stdioWords), ...this.#starts.map(({ args }) => args.map(placeholderWord))];
    const asked = [
      /^[^\w\n]{0,20}stdio\b/m.test(said) ? ['stdio'] : [],
      /--stdio\b/.test(said) ? ['--stdio'] : [],
      /^ {1,20}mcp\b(?![-_.])/m.test(said) ? ['mcp'] : [],
      /director(y|ies)/i.test(said) ? ['${HOME}'] : [],
    ];
    return [...documented, ...(wantsArguments ? asked : [])]
      .map((args) => args.filter((word, index) => !has.includes(word) && word !== args[index - 1]))
      .filter((args) => args.length > 0);
  }
}
