// The values that an argument's name or description calls for, as a model would read them.
import { anyOf } from '../../util/text.ts';
import { toWords } from './fields.ts';
import { listExtensions, listPaths, nameFile, takesPath } from './paths.ts';
import type { Question } from './question.ts';
import { listSampleFiles } from './samples/contents.ts';
import { SHEETS } from './samples/office.ts';

interface Meaning {
  /** Matches the last words of the argument's name, in the singular. */
  name?: string;
  /** Matches its format, its description, or a refusal of it. */
  said?: RegExp;
  values: string[] | ((question: Question) => string[]);
}

export const SQL = [
  'SELECT 1',
  'CREATE TABLE test (id INTEGER, name TEXT)',
  "INSERT INTO test (id, name) VALUES (1, 'test')",
];

const ADDRESS = anyOf(
  /^(uri|url|iri)\b|\b(invalid|valid|unsupported) (url|uri)\b/,
  /^\W*(the |an? )?(\w+ )?(url|uri)\b/,
);

/** Of those that match, the first is tried first. A match of the name comes before one of a text. */
const MEANINGS: Meaning[] = [
  { name: 'url|uri|link|href|endpoint|website|webhook', said: ADDRESS, values: listAddresses },
  { name: 'base64|b64', said: /base-?64/i, values: encodeSample },
  { name: 'sql|statement', said: /\bSQL\b|\bSELECT\b/, values: SQL },
  { name: 'json', said: /\bJSON[ -](string|encoded|object|array|text)|valid JSON|as JSON\b/i, values: ['{}', '[]'] },
  { name: 'timezone|time zone|tz', said: /\bIANA\b/, values: ['Europe/London', 'UTC'] },
  { name: '(end|to|until|due) (date|day)|date (end|to)', values: ['2024-01-31', '2024-01-31T12:00:00Z'] },
  { name: 'date|day|date (start|from)', said: /YYYY-MM-DD(?!T)/i, values: ['2024-01-01', '2024-01-01T12:00:00Z'] },
  { name: 'end time|time max|until|before', values: ['2024-01-31T12:00:00Z', '2024-01-31', '13:00'] },
  {
    name: 'time|datetime|timestamp|time min|since|after|(created|updated|start|due) at',
    said: /ISO[ -]?8601|RFC ?3339|invalid (date|time)|isoformat/i,
    values: ['2024-01-01T12:00:00Z', '2024-01-01', '12:00'],
  },
  {
    name: 'email|email address|recipient|cc|bcc',
    said: /e-?mail address|valid e-?mail/i,
    values: ['test@example.com'],
  },
  { name: 'domain|host|hostname', values: ['example.com'] },
  { name: 'ip|ip address', values: ['192.0.2.1'] },
  { name: 'phone|phone number', values: ['+12025550100'] },
  { name: 'uuid|guid', said: /\b[UG]UID\b/i, values: ['00000000-0000-4000-8000-000000000000'] },
  { name: 'sheet|sheet name|worksheet', values: SHEETS },
  { name: 'cell', said: /\btop-left\b|\bcell reference/i, values: ['B2', 'H20', 'D2'] },
  { name: 'range', said: /\bA1\b/, values: ['A1:E4', 'B2:B4', 'D2'] },
  { name: 'color|colour', said: /\bhex\b/i, values: ['#FF0000', 'FF0000', 'red'] },
  { name: 'revision|rev|ref|commit|sha', said: /\b(ref|revision)\b/i, values: ['HEAD'] },
  { name: 'branch|branch name', values: ['main'] },
  { name: 'language|lang|language code', values: ['en', 'python'] },
  { name: 'locale', values: ['en-US'] },
  { name: 'country|country code', values: ['US'] },
  { name: 'currency', values: ['USD'] },
  { name: 'city', values: ['London'] },
  { name: 'version', values: ['1.0.0'] },
  { name: 'cron', said: /\bcron\b/i, values: ['0 0 * * *'] },
  { name: 'command|cmd', values: ['echo test'] },
  { name: 'expression|equation', values: ['1 + 1'] },
  { name: 'formula', values: ['=1+1'] },
  { name: 'selector', values: ['body'] },
  { said: /owner\/(repo|name)/i, values: ['test/test'] },
  { said: /\b(numeric|integer|a number)\b/i, values: ['1'] },
];

/** A text that spells out a layout says more than the name `time` does. */
const LAYOUTS: [RegExp, string][] = [
  [/YYYY-MM-DD HH:MM:SS/i, '2024-01-01 12:00:00'],
  [/(?<!DD.)\bHH:MM\b(?!:)/i, '12:00'],
];

const NAMES = new Map(MEANINGS.map((meaning) => [meaning, new RegExp(`(^| )(${meaning.name ?? '(?!)'})$`)]));

/** `sure` are called for by the name or the format. `likely` go by words in a text, which may be about something else. */
export function listMeantValues(question: Question): { sure: string[]; likely: string[] } {
  const { field, about, refusal } = question;
  const words = toWords(field.name);
  const toValues = ({ values }: Meaning): string[] => (Array.isArray(values) ? values : values(question));
  const findSaid = (text: string): string[] => MEANINGS.filter(({ said }) => said?.test(text)).flatMap(toValues);
  const named = MEANINGS.filter((meaning) => NAMES.get(meaning)?.test(words)).flatMap(toValues);
  const layouts = LAYOUTS.flatMap(([layout, value]) => (layout.test(`${refusal} ${about}`) ? value : []));
  const paths = takesPath(question) ? listPaths(question) : [];
  return {
    sure: [...findSaid(field.format ?? ''), ...paths, ...layouts, ...named],
    likely: [refusal, about].flatMap(findSaid),
  };
}

/** Any host is answered in the sandbox, and this one is reserved for examples. Some functions take only a local file. */
function listAddresses(question: Question): string[] {
  const [extension] = listExtensions(question);
  const file = `\${HOME}/${nameFile('sample', question)}.${extension}`;
  const remote = `https://example.com/${extension === 'txt' ? 'test' : `sample.${extension}`}`;
  const text = `${question.about} ${question.tool.description ?? ''}`;
  if (/\b(local|file) (file|path)/i.test(question.about)) return [file, `file://${file}`, remote];
  return /\bfile:/.test(text) ? [`file://${file}`, remote] : [remote, `file://${file}`];
}

function encodeSample(question: Question): string[] {
  const files = listSampleFiles(`sample.${listExtensions(question)[0]}`);
  return Object.values(files).map((content) => Buffer.from(content).toString('base64'));
}
