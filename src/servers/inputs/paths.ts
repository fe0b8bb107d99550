// The paths for an argument that takes a file or a folder. Those that name a sample are made when they are sent.
import { verbOf, wordsIn } from '../../core/tool-verbs.ts';
import { toWords } from './fields.ts';
import type { Question } from './question.ts';
import { FILE_TYPES } from './samples/contents.ts';

const PATH_NAME =
  /(^| )(path|file|filename|filepath|file name|dir|directory|folder|cwd|workdir|root|workspace|repo path)$/;
const MAYBE_PATH_NAME = /^(source|src|destination|dest|target|input|output|image|document|repo|repository)$/;
const PATH_DESCRIPTION = /\b(file ?path|path (to|of)|(absolute|local|full) (file|path))\b/i;
const FOLDER = /\b(dir|directory|folder|cwd|workdir|root|workspace|project|tree)\b/;
const OUTPUT = /\b(output|out|dest|destination|new|save)\b/;
export const TAKEN = /already (exists|in use|taken)|file exists|EEXIST|duplicate|overwrite/i;
const FORBIDDEN = /outside|allowed|denied|within|inside|under\b|permitted/i;
const WANTS_FOLDER = /ENOTDIR|not a (directory|folder)|must be a (directory|folder)/i;
const WANTS_RELATIVE = /relative|traversal|not in|outside/i;
const SAID_FOLDER = /(?<![\w/}.])(?:\$\{HOME\})?(?:\/[\w.-]+)*\/[\w-]+(?![\w/-]|\.\w)/g;

export function takesPath({ field, about, tool }: Question): boolean {
  const words = toWords(field.name);
  if (/path$/.test(field.format ?? '') || PATH_NAME.test(words)) return true;
  const isAboutFiles = PATH_DESCRIPTION.test(about) || (!about && /\bfile\b/.test(toWords(tool.name)));
  return MAYBE_PATH_NAME.test(words) && isAboutFiles;
}

export function listPaths(question: Question): string[] {
  const { refusal, hints } = question;
  const names = listNames(question);
  const inHome = names.map((name) => `\${HOME}/${name}`);
  const said = FORBIDDEN.test(refusal) ? (refusal.match(SAID_FOLDER) ?? []) : [];
  const folders = [...hints.folders, ...said.filter((folder) => !/sample|\/new-/.test(folder))];
  const elsewhere = folders.map((folder) => `${folder}/${names[0]}`);
  // The sample folder and the sample repository have a sample.txt.
  const relative = names.slice(0, 1).map((name) => name.replace(/^sample-.*\./, 'sample.'));
  if (FORBIDDEN.test(refusal)) return [...elsewhere, ...relative, ...folders, ...inHome];
  return WANTS_RELATIVE.test(refusal) ? [...relative, ...inHome] : [...inHome, ...elsewhere, ...relative];
}

/** Each function has files of its own, so that what one does to a file does not stand in another's way. */
export const nameFile = (start: string, { tool }: Question): string =>
  [start, ...wordsIn(tool.name).slice(0, 8)].join('-');

/** The likeliest first: a file or a folder, one that is there or one that is not yet. */
function listNames(question: Question): string[] {
  const { field, about, tool, refusal } = question;
  const words = toWords(field.name);
  if (/\brepo/.test(words) || /\bgit repo/i.test(`${about} ${refusal}`)) return [nameFile('sample-repo', question)];

  const extensions = listExtensions(question);
  const files = extensions.slice(0, 2).map((extension) => `${nameFile('sample', question)}.${extension}`);
  const folder = nameFile('sample-folder', question);
  const mayBeFolder = words === 'path' && FOLDER.test(`${toWords(tool.name)} ${about.split(/file/i)[0]}`.toLowerCase());
  const isFolder = FOLDER.test(words) || mayBeFolder || WANTS_FOLDER.test(refusal);
  const fresh = nameFile('new', question) + (isFolder ? '' : `.${extensions[0]}`);
  const existing = isFolder ? [folder, ...files] : [...files, folder];
  const isOutput = OUTPUT.test(words) && !(isFolder && verbOf(tool.name) === 'reads');
  return isOutput || TAKEN.test(refusal) ? [fresh, ...existing] : [...existing, fresh];
}

/** By the texts that are nearest to the argument. */
export function listExtensions({ field, about, tool, refusal, hints }: Question): string[] {
  // A refusal quotes the path that it got.
  const said = refusal.replace(/\b(sample|new-)\S*/g, '');
  const named = [said, toWords(field.name), about, toWords(tool.name)].flatMap((text) => findTypes(text, /./));
  const around = [String(tool.description ?? ''), hints.instructions].flatMap((text) => findTypes(text, NOT_AN_ANSWER));
  const isGeneral = /\b(file|path)\b/.test(toWords(tool.name)) && named.length === 0;
  return [...new Set([...named, ...(isGeneral ? ['txt'] : []), ...around, ...hints.extensions, 'txt'])];
}

/** Descriptions more often name these as the form of an answer than as that of a file. */
const NOT_AN_ANSWER = /^(?!json|md|html|xml|py|js|ts)/;

/** The extensions of the file types that a text names, in its order. */
export function findTypes(text: string, allowed: RegExp = NOT_AN_ANSWER): string[] {
  const places = Object.entries(FILE_TYPES).map(([extension, { words = extension }]) => ({
    extension,
    at: text.search(new RegExp(`\\b(${extension}|${words})s?\\b`, 'i')),
  }));
  return places
    .filter(({ extension, at }) => at >= 0 && allowed.test(extension))
    .sort((a, b) => a.at - b.at)
    .map(({ extension }) => extension);
}
