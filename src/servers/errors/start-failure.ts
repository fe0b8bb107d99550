// Why a server did not start: a mistake in its code, or something that its user would have given it.

import type { Place } from '../../core/problem.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import type { Sources } from '../../plugin/sources.ts';
import type { Instance } from '../instance.ts';
import { findWantedVariables, KEPT_OFFLINE, namesNetworkFailure } from './lacks.ts';
import { findMistake } from './mistakes.ts';
import { type ParsedError, parseError } from './parse.ts';

const USAGE =
  /\busage:|--help|missing (command|argument|option|required)|(arguments?|directory|directories|path|url|flag|option|key|token)\b.{0,40}\b(required|missing|not provided)|(provide|specify|requires?) (an?|at least|the|either)\b/i;
const LISTENS = /listening|running (on|at) http|serving on/i;
/** No argument and no variable gets past these. */
const BROKEN =
  /\b(ERR_(MODULE_NOT_FOUND|PACKAGE_\w+|REQUIRE_ESM|UNSUPPORTED_DIR_IMPORT|UNKNOWN_FILE_EXTENSION)|MODULE_NOT_FOUND|(Syntax|Reference|Import|ModuleNotFound|Name|Indentation)Error)\b/;

export interface StartFailure {
  /** The end of its output. */
  text: string;
  error: ParsedError;
  /** In the plugin's sources, where the stack names a line. */
  at?: Place;
  isBrokenCode: boolean;
  /** The ones that it asks for. */
  variables: string[];
  wantsArguments: boolean;
  /** It serves HTTP, and so never answers on stdio. */
  isListening: boolean;
  needsNetwork: boolean;
}

/** Failed connections are known for a start in the sandbox. Elsewhere there is only the error's own message to go by. */
export function readStartFailure(text: string, sources: Sources, instance: Instance): StartFailure {
  const { launch, variables: passed } = instance.plan;
  const given = Object.keys({ ...passed, ...(launch.kind === 'command' && launch.env) });
  const failedConnections = instance.countTraffic().connections;
  const error = parseError(text);
  const said = error.said.join('\n');
  const at = sources.locate(error);
  const variables = findWantedVariables(error, sources);
  const mistake = error.isUncaught ? findMistake(error, sources) : undefined;
  const hasTriedNetwork = failedConnections === undefined ? namesNetworkFailure(error.message) : failedConnections > 0;
  const needsNetwork = hasTriedNetwork || KEPT_OFFLINE.test(error.message);
  // A missing variable or connection can leave a value undefined, but not make a name unknown.
  const isRead = (name: string) =>
    sources.matches(new RegExp(`\\.${name}\\b|["']${name}["']`)) && !given.includes(name);
  const isOwnMistake = mistake === 'suspect' && at !== undefined && !variables.some(isRead) && !needsNetwork;
  const isBrokenCode = BROKEN.test(said) || mistake === 'bug' || (isOwnMistake && !USAGE.test(said));
  const isListening = !error.isUncaught && LISTENS.test(said);
  const wantsArguments = USAGE.test(said) || isListening;
  return { text, error, at, isBrokenCode, variables, wantsArguments, isListening, needsNetwork };
}

/** Whether the failure may be the gate's, for what it did not know to give. What somebody declared lacks only variables. */
export function mayWantMore({ isGuessed, program }: ServerSpec, failure: StartFailure): boolean {
  if (failure.isBrokenCode) return false;
  const wantsSetUp = failure.variables.length > 0 || failure.wantsArguments || failure.needsNetwork;
  // The gate picked this program, and may have picked one that is no server.
  if (program) return wantsSetUp || !failure.error.isUncaught;
  return isGuessed ? wantsSetUp : failure.variables.length > 0;
}
