/** What the cache has under `key`. Where it has nothing yet, that is made and kept. */
export function getOrMake<Key, Value>(
  cache: { has(key: Key): boolean; get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: (key: Key) => NoInfer<Value>,
): Value {
  if (!cache.has(key)) cache.set(key, make(key));
  return cache.get(key) as Value;
}

/** `make`, run once for each object. The object must not change afterwards. */
export function memoised<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => getOrMake(made, key, make);
}
