import { UriTemplate } from '@modelcontextprotocol/client';

/** A resource's template with these values. A text that is no template stays, for its server to refuse. */
export function fillAddress(template: string, values: Record<string, string>): string {
  try {
    return new UriTemplate(template).expand(values);
  } catch {
    return template;
  }
}
