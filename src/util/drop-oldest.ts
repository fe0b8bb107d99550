/** Keeps a map or a set from growing past `most`. Call it after each addition. */
export function dropOldest<Key>(entries: Map<Key, unknown> | Set<Key>, most: number): void {
  if (entries.size > most) entries.delete(entries.keys().next().value as Key);
}
