// Valid values that people send and authors do not try: punctuation, 0, false, empty texts, and the schema's own defaults.
import type { Field } from '../../servers/inputs/fields.ts';
import { AWKWARD } from '../../servers/inputs/marks.ts';
import { objectOf } from '../../util/json.ts';
import { listFreeTexts } from '../free-text.ts';
import type { Call, Plan } from '../plan.ts';
import { type Change, pickTwins, type Twin } from '../twin.ts';

const MOST_ALONE = 4;

export const plan: Plan = {
  name: 'awkward',
  rank: 50,
  makesTrials: true,
  async run(target, call) {
    const hasWorked = (twin: Twin) => twin.hasWorked;
    await Promise.all(
      pickTwins(target, 'fewest')
        .filter(hasWorked)
        .map((twin) => tryDefaults(twin, call)),
    );
    await Promise.all(
      pickTwins(target)
        .filter(hasWorked)
        .map((twin) => tryValues(twin, call)),
    );
  },
};

async function tryValues(twin: Twin, call: Call): Promise<void> {
  const texts = listFreeTexts(twin).map((field): Change => [field, AWKWARD]);
  const edges = twin.fields.flatMap((field) => listEdges(twin, field));
  await tryChanges(twin, texts, call);
  await tryChanges(twin, edges, call);
}

function listEdges(twin: Twin, field: Field): Change[] {
  const value = twin.read(field);
  const edge = ['', 0, false].find((each) => typeof each === typeof value);
  return value === edge || (edge === '' && field.isRequired) ? [] : [[field, edge]];
}

/** All at once, and then one at a time if that fails. The plain call comes last, to show whether it fails now too. */
async function tryChanges(twin: Twin, wanted: Change[], call: Call): Promise<void> {
  const changes = twin.fits(wanted) ? wanted : wanted.filter((change) => twin.fits([change]));
  if (changes.length === 0 || (await call(twin.vary(changes)))?.result.status !== 'refused') return;
  for (const change of changes.length > 1 ? changes.slice(0, MOST_ALONE) : []) await call(twin.vary([change]));
  await call(twin.vary());
}

/** Some clients fill in defaults without checking them, so these are sent even where the schema forbids them. */
async function tryDefaults(twin: Twin, call: Call): Promise<void> {
  const properties = objectOf(objectOf(twin.subject.definition.inputSchema).properties);
  const changes = (twin.subject.inputs?.fields ?? []).flatMap((field): Change[] => {
    const { default: value } = objectOf(properties[field.name]);
    return value === undefined || twin.read(field) !== undefined ? [] : [[field, value]];
  });
  const made = changes.length > 0 ? await call(twin.vary(changes, { hasDefaults: true })) : undefined;
  if (made?.result.status === 'refused') await call(twin.vary());
}
