import { readIfExists } from '../../util/files.ts';

/** Near the top of every page. A file without it is never replaced by one. */
export const MARKER = '<meta name="generator" content="plugin-gate.page.v1">';

/** Any version's marker, or the title that pages had before there was one. */
const OWN_PAGE = /^<meta name="generator" content="plugin-gate\.page\.v\d+">$|^<title>plugin-gate trace<\/title>$/m;

export const isOwnPage = (file: string): boolean => OWN_PAGE.test(readIfExists(file)?.slice(0, 1000) ?? '');
