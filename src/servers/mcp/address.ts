import { UriTemplate } from '@modelcontextprotocol/client';
import { orUndefined } from '../../util/errors.ts';
import { asText, type JsonObject } from '../../util/json.ts';

/** A resource's template with these values. A text that is no template stays, for its server to refuse. */
export function fillAddress(template: string, input: JsonObject): string {
  const values = Object.fromEntries(Object.entries(input).map(([name, value]) => [name, asText(value)]));
  return orUndefined(() => new UriTemplate(template).expand(values)) ?? template;
}

export function listVariables(template: string): string[] {
  return [...new Set(orUndefined(() => new UriTemplate(template).variableNames))];
}
