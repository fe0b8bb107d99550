// What only some clients mind. A schema library writes these into many functions at once, so a server gets one warning.
import type { Problem } from '../../../core/problem.ts';
import type { ToolDefinition } from '../../../core/tool.ts';
import { isObject } from '../../../util/json.ts';
import { excerpt, listSome } from '../../../util/text.ts';
import { subschemas } from './schema.ts';
import { problemOf, rejectedBy, type Subject } from './subject.ts';

export interface ListedFunction {
  subject: Subject;
  definition: ToolDefinition;
}

const TYPING = ['type', 'enum', 'const', '$ref', '$dynamicRef', 'anyOf', 'oneOf', 'allOf', 'properties', 'items'];

export function portabilityProblems(ofOneServer: ListedFunction[]): Problem[] {
  const problems: Problem[] = [];
  const patterns = firstOf(ofOneServer, unportablePatterns);
  if (patterns) {
    const { subject, paths, others } = patterns;
    const what = `has a pattern with lookaround or \\p{…} at ${paths}${others}`;
    const fix =
      "write the pattern without them, or leave it out and check the value in the server (as for zod's email)";
    const problem = rejectedBy(['openai'], subject, problemOf(subject, 'definition.pattern', what, fix), 'pattern');
    problems.push({ ...problem, severity: 'warning' });
  }
  const untyped = firstOf(ofOneServer, untypedArguments);
  if (untyped) {
    const { subject, paths, others } = untyped;
    const harm = "Codex drops such an argument's description, and older releases of Gemini CLI skip the function";
    const what = `has no type for the argument ${paths}${others}; ${harm}`;
    problems.push(
      problemOf(subject, 'definition.untyped', what, 'give it a type, or an anyOf of the types that it takes'),
    );
  }
  return problems;
}

/** The first function in which `find` finds something, and words that name the others. */
function firstOf(functions: ListedFunction[], find: (inputSchema: unknown) => string[]) {
  const [first, ...rest] = functions
    .map(({ subject, definition }) => ({ subject, found: find(definition.inputSchema) }))
    .filter(({ found }) => found.length > 0);
  if (!first) return undefined;
  const paths = first.found.map((path) => excerpt(path, 120));
  const labels = rest.map(({ subject }) => subject.label);
  return {
    subject: first.subject,
    paths: listSome(paths, 3),
    others: rest.length > 0 ? ` (likewise ${listSome(labels, 3)})` : '',
  };
}

function unportablePatterns(inputSchema: unknown): string[] {
  return subschemas(inputSchema)
    .filter(({ schema }) => {
      const keys = isObject(schema.patternProperties) ? Object.keys(schema.patternProperties) : [];
      return [schema.pattern, ...keys].some((pattern) => typeof pattern === 'string' && isUnportable(pattern));
    })
    .map(({ path }) => path);
}

function isUnportable(pattern: string): boolean {
  // An escaped sign stands for itself, and so does all that is in a character class.
  const unescaped = pattern.replace(/\\[^pP]/g, '_');
  return /\\[pP]\{/.test(unescaped) || /\(\?<?[=!]/.test(unescaped.replace(/\[[^[\]]*\]/g, '_'));
}

function untypedArguments(inputSchema: unknown): string[] {
  if (!isObject(inputSchema) || !isObject(inputSchema.properties)) return [];
  return Object.entries(inputSchema.properties)
    .filter(([, schema]) => isObject(schema) && TYPING.every((keyword) => schema[keyword] === undefined))
    .map(([name]) => JSON.stringify(name));
}
