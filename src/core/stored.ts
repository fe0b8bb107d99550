// The versions of the files that plugin-gate writes and later reads.
import { VERSION } from './version.generated.ts';

export const UPGRADE = 'upgrade plugin-gate to the version that wrote it';

export const TURN_SCHEMA = 'plugin-gate.turn.v1';
/** The `user_version` of traces.db. Raise it when a column changes its meaning. */
export const DATABASE_VERSION = 1;

const VERSIONED = /^(.+\.v)(\d{1,9})$/;

/** Reads after a file's name. */
export const tooNew = (format: string): string => `is in ${format}, which is too new for plugin-gate ${VERSION}`;

/** Why a file whose `schema` is `found` is refused, where that is a later version of `own`. */
export function newerFormat(found: unknown, own: string): string | undefined {
  const [, kind, version] = (typeof found === 'string' && VERSIONED.exec(found)) || [];
  const [, ownKind, ownVersion] = VERSIONED.exec(own) ?? [];
  return kind === ownKind && Number(version) > Number(ownVersion) ? tooNew(`the format ${found}`) : undefined;
}
