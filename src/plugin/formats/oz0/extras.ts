// Event sources, harnesses and containers: parts of the oz0 format that are linted here but run only in oz0.
// Their exact shapes are not public, so their fields are found by name, at any depth.

import type { SourceNode } from '../../../source/node.ts';
import type { Plugin } from '../../plugin.ts';

export interface Oz0Extras {
  manifest: SourceNode;
  eventSources: SourceNode[];
  harnesses: SourceNode[];
  containers: SourceNode[];
}

export function oz0ExtrasOf({ parts, agents }: Plugin): Oz0Extras | undefined {
  const manifest = parts.find(({ format }) => format === 'oz0')?.manifest;
  if (!manifest) return undefined;
  const harnesses = [...manifest.at('harnesses').items, ...agents.map(({ node }) => node.at('harness'))];
  return {
    manifest,
    eventSources: ['events', 'event_sources'].flatMap((field) => manifest.at(field).items),
    harnesses,
    containers: [...manifest.at('tools').items, ...harnesses].map((holder) => holder.at('container')),
  };
}

/** Every field of this name in or below some values. */
export function fieldsNamed(name: string, holders: SourceNode[]): SourceNode[] {
  return holders.flatMap((holder) => [
    ...(holder.at(name).value === undefined ? [] : [holder.at(name)]),
    ...fieldsNamed(name, [...holder.members, ...holder.items]),
  ]);
}
