import { go } from './go/index.ts';
import type { Language } from './language.ts';
import { node } from './node/index.ts';
import { python } from './python/index.ts';
import { rust } from './rust/index.ts';

/** A command is offered to each in this order. */
export const LANGUAGES: Language[] = [go, rust, node, python];
