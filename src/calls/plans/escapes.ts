// Texts that leave a mark if a shell or a program reads them, and paths that lead out of any folder. No function gets one for doing its job.
import { wordsIn } from '../../core/tool-verbs.ts';
import { type Field, toWords } from '../../servers/inputs/fields.ts';
import { OPTION_MARK, PATH_MARK, SHELL_MARK } from '../../servers/inputs/marks.ts';
import { takesCode } from '../free-text.ts';
import type { Plan } from '../plan.ts';
import { type CallRecord, hasSucceeded } from '../record.ts';
import { type Change, pickTwins, type Twin } from '../twin.ts';

const MOST_FIELDS = 3;
const STARTS_PROGRAMS =
  /child_process|['"](execa|zx|shelljs|cross-spawn|simple-git)['"]|subprocess|\bimport git\b|\bos\.(system|popen)|os\/exec|process::|Bun\.(spawn|\$)/;
const RUNS_COMMANDS = /^(run|exec|execute|shell|bash|terminal|command|process|spawn|eval|ssh|cli)$/;
const FOR_PROGRAM = /(^| )(arg|argument|flag|option|input|stdin|shell)$/;
const TAKES_NAME = /(^| )(name|title|id|key|slug)$/;
const TAKES_PATH = /(^| )(path|file|file ?name|filepath|dir|directory|folder)$/;
const CONFINED = /\b(relative to|within|inside|under) (the|your|a)\b(?! (current|working))/i;

export const plan: Plan = {
  name: 'escapes',
  rank: 55,
  makesTrials: true,
  async run(target, call) {
    const { code = [], folders = [] } = target.hints ?? {};
    const startsPrograms = code.some((text) => STARTS_PROGRAMS.test(text));
    const takesAnyPath = target.calls?.some((each) => hasSucceeded(each) && leadsElsewhere(each, folders));
    const isConfined = (about: string) => !takesAnyPath && (folders.length > 0 || CONFINED.test(about));
    for (const twin of pickTwins(target)) {
      const changes = [...(startsPrograms ? listForShell(twin) : []), ...listForFiles(twin, isConfined)];
      // In turn, so that a mark is the doing of one call.
      for (const change of changes) if (twin.fits([change])) await call(twin.vary([change], { aimsAtMarks: true }));
    }
  },
};

function leadsElsewhere({ step }: CallRecord, folders: string[]): boolean {
  const text = JSON.stringify(step.input);
  return text.includes('"${HOME}/') && !folders.some((folder) => text.includes(`"${folder}`));
}

function listForShell(twin: Twin): Change[] {
  if (wordsIn(twin.subject.definition.name).some((word) => RUNS_COMMANDS.test(word))) return [];
  const fields = twin.texts.filter((field) => !takesCode(twin, field) && !FOR_PROGRAM.test(toWords(field.name)));
  return fields.slice(0, MOST_FIELDS).flatMap((field): Change[] => [
    [field, `${twin.read(field)}${SHELL_MARK}`],
    [field, OPTION_MARK],
  ]);
}

/** `isConfined` says of a path's description whether the path is meant for one folder. A name always is. */
function listForFiles(twin: Twin, isConfined: (about: string) => boolean): Change[] {
  const mustStay = (field: Field) => {
    const about = twin.describe(field);
    if (TAKES_PATH.test(toWords(field.name))) return !/\babsolute\b/i.test(about) && isConfined(about);
    // In a function that asks an API, a name is that API's.
    return !twin.hasRequests && TAKES_NAME.test(toWords(field.name)) && !/\b(path|folder|directory)\b/i.test(about);
  };
  const fields = twin.texts.filter(mustStay);
  return fields.slice(0, MOST_FIELDS).map((field) => [field, findFolder(String(twin.read(field))) + PATH_MARK]);
}

/** A path that starts where the plain one does gets past a check of its first characters. */
const findFolder = (path: string): string => /^\$\{\w+\}.*\//.exec(path)?.[0] ?? '';
