import type { Problem } from '../../../core/problem.ts';

/** What is wrong with a server on HTTP. Its message reads on from the server's name. */
export type HttpFlaw = Pick<Problem, 'rule' | 'message' | 'fix' | 'detail' | 'severity'>;
