// What a function's definition says of MCP Apps, the pages that a host shows beside its answers.
import { objectOf } from '../util/json.ts';
import type { ToolDefinition } from './tool.ts';

const readUi = ({ _meta }: ToolDefinition) => objectOf(objectOf(_meta).ui);

/** Only a page calls such a function, so hosts keep it from the model. */
export function isAppOnly(definition: ToolDefinition): boolean {
  const { visibility } = readUi(definition);
  return Array.isArray(visibility) && !visibility.includes('model');
}

/** The address of the resource that a host shows for the function. */
export function findAppPage(definition: ToolDefinition): string | undefined {
  const address = readUi(definition).resourceUri ?? objectOf(definition._meta)['ui/resourceUri'];
  return typeof address === 'string' ? address : undefined;
}
