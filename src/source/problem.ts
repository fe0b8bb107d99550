import type { Edit } from './edit.ts';
import type { Path } from './node.ts';
import type { Place } from './place.ts';
import type { rules } from './rules.ts';

/** What a caller may need to know of a problem, so that it never has to read the message. */
export interface ProblemFacts {
  /** The field that a schema does not know, or whose value it refuses. */
  field?: Path;
  /** The YAML parses, but a mapping has one key twice. */
  isRepeatedKey?: boolean;
}

/** The part of core's `Problem` that reading a file can give. */
export interface SourceProblem extends ProblemFacts {
  rule: keyof typeof rules;
  at: Place;
  message: string;
  fix: string;
  edit?: Edit;
}

/** Where a reader adds its problems. Any list of `Problem` will do. */
export type ProblemList = Pick<SourceProblem[], 'push'>;
