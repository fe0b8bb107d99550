import type { Place, Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';

/** The items that could be read, less those whose name an earlier one has. Each of those is a problem. */
export function withoutDuplicates<Item>(
  kind: string,
  items: (Item | undefined)[],
  identify: (item: Item) => [name: string, at: Place],
  problems: Problem[],
): Item[] {
  const seen = new Set<string>();
  return items.filter((item): item is Item => {
    if (item === undefined) return false;
    const [name, at] = identify(item);
    if (!seen.has(name)) return Boolean(seen.add(name));

    problems.push({
      rule: 'name.duplicate',
      at,
      message: `another ${kind} is already named ${name}`,
      fix: 'rename one of the two',
    });
    return false;
  });
}

/** The items of a list, less those whose `id` an earlier one has. */
export const withoutRepeatedIds = (kind: string, list: SourceNode, problems: Problem[]): SourceNode[] =>
  withoutDuplicates(kind, list.items, (item) => [item.at('id').text ?? '', item.at('id').place], problems);

/** The same for names that differ only in case, dashes and underscores. */
export const bareName = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
