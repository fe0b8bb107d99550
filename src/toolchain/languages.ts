import type { Language } from './language.ts';
import { node } from './node/index.ts';
import { python } from './python/index.ts';

/** A command is offered to each in this order. */
export const LANGUAGES: Language[] = [node, python];
