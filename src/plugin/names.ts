import type { Place, Problem } from '../core/problem.ts';
import { SourceNode } from '../source/node.ts';

/** The items that could be read, less those whose name an earlier one has. Each of those is a problem. */
export function withoutDuplicates<Item>(
  kind: string,
  items: (Item | undefined)[],
  identify: (item: Item) => [name: string, where: Place | SourceNode],
  problems: Problem[],
): Item[] {
  const seen = new Set<string>();
  return items.filter((item): item is Item => {
    if (item === undefined) return false;
    const [name, where] = identify(item);
    if (!seen.has(name)) return Boolean(seen.add(name));
    const at = where instanceof SourceNode ? where.place : where;
    problems.push({
      rule: 'name.duplicate',
      at,
      message: `another ${kind} is already named ${name}`,
      fix: 'rename one of the two',
    });
    return false;
  });
}

/** The same for names that differ only in case, dashes and underscores. */
export const bareName = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
