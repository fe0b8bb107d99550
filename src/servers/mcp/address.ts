import { UriTemplate } from '@modelcontextprotocol/client';
import { orUndefined } from '../../util/errors.ts';

/** A resource's template with these values. A text that is no template stays, for its server to refuse. */
export function fillAddress(template: string, values: Record<string, string>): string {
  return orUndefined(() => new UriTemplate(template).expand(values)) ?? template;
}
