import type { ToolDefinition } from '../../core/tool.ts';
import type { Field } from './fields.ts';

/** What is known of a server, beside its schemas, that tells which values it takes. */
export interface Hints {
  /** The values that its evals, flows and cassettes use, by the argument's name in words. */
  known: Record<string, unknown[]>;
  /** Those that it is given as it starts, from `${HOME}` or `${PLUGIN_ROOT}`. */
  folders: string[];
  /** Of the file types that its functions speak of, the commonest first. */
  extensions: string[];
  instructions: string;
  /** The plugin's source files. */
  code?: readonly string[];
  readme: string;
}

/** All that decides which values one argument is given. */
export interface Question {
  field: Field;
  /** What the schema, or the function's description, says of the argument. */
  about: string;
  tool: ToolDefinition;
  hints: Hints;
  /** What the server said of the last value. Empty for the first. */
  refusal: string;
}
