// What a server answers for beside its functions, prompts and listed resources: templates, pages and completions.
import { findAppPage } from '../core/apps.ts';
import type { Offer, ServerListing } from '../core/tool.ts';
import { makeSamples } from '../servers/inputs/inputs.ts';
import { compareText } from '../util/text.ts';
import { labelOf, type Subject } from './record.ts';

/** Of templates, and of completions. */
const MOST = 20;

const COMPLETION = { type: 'object', required: ['ref', 'argument'] };

type Unnamed = Pick<Subject, 'kind' | 'definition' | 'inputs' | 'whyNot'>;

/** The subjects with these put first, since a function may delete what they read. */
export async function addFurtherSubjects(subjects: Subject[], listing: ServerListing): Promise<Subject[]> {
  const { name: server, functions, offers } = listing;
  const templates = await addArguments(sortByName(offers?.resourceTemplates).slice(0, MOST));
  const pages = [...new Set(functions.flatMap((definition) => findAppPage(definition) ?? []))].sort(compareText);
  const completions = [
    ...sortByName(offers?.prompts).flatMap((each) => listCompletions(each, { type: 'ref/prompt', name: each.name })),
    ...templates.flatMap((each) => listCompletions(each, { type: 'ref/resource', uri: each.name })),
  ];
  const further = [
    ...pages.map((name) => toResource({ name })),
    ...templates.map(toResource),
    ...(offers?.completes ? completions.slice(0, MOST) : []),
  ].map((each): Subject => ({ ...each, name: `${server}.${each.definition.name}`, given: [] }));
  // A page may be a listed resource too, and is then read however many of those there are.
  const labels = new Set(further.map(labelOf));
  return [...further, ...subjects.filter((subject) => !labels.has(labelOf(subject)))];
}

const sortByName = (offers: Offer[] = []): Offer[] => offers.toSorted((a, b) => compareText(a.name, b.name));

/** A template's arguments are its variables. */
async function addArguments(templates: Offer[]): Promise<Offer[]> {
  if (templates.length === 0) return [];
  const { listVariables } = await import('../servers/mcp/address.ts');
  return templates.map(({ name }) => ({
    name,
    arguments: listVariables(name).map((variable) => ({ name: variable })),
  }));
}

function toResource({ name, arguments: variables = [] }: Offer): Unnamed {
  const required = variables.map((each) => each.name);
  const properties = Object.fromEntries(required.map((each) => [each, { type: 'string' }]));
  const definition = { name, inputSchema: { type: 'object', properties, required } };
  const samples = makeSamples(definition.inputSchema, []);
  if (typeof samples === 'string') return { kind: 'resource', definition, whyNot: samples };
  // An address has no types and no missing parts, so there is no invalid input to try.
  return { kind: 'resource', definition, inputs: { ...samples, invalid: [] } };
}

/** One for each argument, asked as a host does before the user has typed anything. */
function listCompletions(offer: Offer, ref: Record<string, string>): Unnamed[] {
  return (offer.arguments ?? []).map(({ name }) => {
    const valid = [{ ref, argument: { name, value: '' } }];
    const inputs = { valid, given: valid, fields: [], invalid: [] };
    return { kind: 'completion', definition: { name: `${offer.name}(${name})`, inputSchema: COMPLETION }, inputs };
  });
}
