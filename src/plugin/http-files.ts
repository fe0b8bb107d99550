// Where the answers of upstreams are kept: evals/http/SERVICE/start.yaml, and EVAL/CASE.yaml beside it.
export const HTTP_FOLDER = 'evals/http';
export const START = 'start';

/** An eval may lie in that folder too. */
export const holdsExchanges = (text: string): boolean => /^exchanges:/m.test(text);
