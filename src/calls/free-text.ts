// Which arguments take what a person writes, and which take code, an id or a path.
import { type Field, toWords } from '../servers/inputs/fields.ts';
import { SQL } from '../servers/inputs/meanings.ts';
import { ID_NAME } from './references.ts';
import type { Twin } from './twin.ts';

const CODE =
  /\b(sql|jql|cql|dsl|graphql|cypher|regexp?|fts5?|patterns?|globs?|syntax|operators?|expressions?|formula|json|ya?ml|xml|code|scripts?|commands?|cmd|selector|xpath|http method|headers?)\b/i;

/** Its function is meant to run or parse it. */
export const takesCode = (twin: Twin, field: Field): boolean =>
  field.name === 'method' || CODE.test(twin.describe(field)) || SQL.includes(String(twin.read(field)));

/** Those whose plain value is words, and no id, date, address or path. */
export function listFreeTexts(twin: Twin): Field[] {
  const isWords = (field: Field) => /^[\p{L} _]*$/u.test(String(twin.read(field))) && !field.format;
  return twin.texts.filter((field) => isWords(field) && !ID_NAME.test(toWords(field.name)) && !takesCode(twin, field));
}
