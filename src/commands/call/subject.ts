import { addFurtherSubjects } from '../../calls/further-subjects.ts';
import { labelOf, type Subject } from '../../calls/record.ts';
import { listSubjects } from '../../calls/subjects.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { TookTooLong } from '../../system/time-limit.ts';
import { CannotRun } from '../../util/errors.ts';
import { type JsonObject, mapStrings, objectOf } from '../../util/json.ts';
import { excerpt, nearest } from '../../util/text.ts';

/** Functions first, so that a name which a prompt has too means the function. */
export async function listAll(servers: PooledServer[]): Promise<Subject[]> {
  const listings = servers.flatMap(({ listing }) => listing ?? []);
  const all = await Promise.all(listings.map((listing) => addFurtherSubjects(listSubjects(listing, []), listing)));
  return all.flat().sort((a, b) => Number(b.kind === 'tool') - Number(a.kind === 'tool'));
}

/** The server's name may be left out where only one has such a function. */
export function findSubject(name: string, subjects: Subject[]): Subject {
  const bare = subjects.filter(({ kind, definition }) => kind === 'tool' && definition.name === name);
  const found =
    subjects.find((each) => labelOf(each) === name || each.name === name) ?? (bare.length === 1 ? bare[0] : undefined);
  if (found) return found;
  const ownName = name.slice(name.indexOf('.') + 1);
  const near = nearest(
    ownName,
    subjects.map(({ definition }) => definition.name),
  );
  const meant = subjects.filter(({ definition }) => definition.name === near).map((each) => each.name);
  const advice = meant.length > 0 ? `Did you mean ${meant.join(' or ')}?` : 'Run plugin-gate call to list them.';
  throw new CannotRun(`There is no function named ${excerpt(name, 100)}. ${advice}`);
}

/** Throws the schema's complaint, or names an argument that looks misspelt. */
export async function checkInput({ name, definition }: Subject, input: JsonObject): Promise<void> {
  const { BadSchema, misfit } = await import('../../plugin/user-schema.ts');
  const schema = objectOf(definition.inputSchema);
  const refuse = (why: string) =>
    new CannotRun(`The input does not fit ${name}: ${why}. Correct it, or send it anyway with --force.`);
  const known = Object.keys(objectOf(schema.properties));
  for (const given of Object.keys(input).filter((key) => !known.includes(key))) {
    const meant = nearest(
      given,
      known.filter((key) => !(key in input)),
    );
    if (meant) throw refuse(`it has no argument ${given}, but one named ${meant}`);
  }
  let complaint: string | undefined;
  try {
    // These stand for folders, and are filled in as the call goes out.
    complaint = misfit(
      schema,
      mapStrings(input, (text) => text.replace(/^\$\{(HOME|PLUGIN_ROOT)\}/, '/folder')),
    );
  } catch (error) {
    // A schema that cannot be used is no reason to keep its author from calling the function.
    if (!(error instanceof BadSchema || error instanceof TookTooLong)) throw error;
  }
  if (complaint) throw refuse(complaint);
}
