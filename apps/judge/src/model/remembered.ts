/** The value that a map has for a key, which is made and stored if it has none. */
export function remembered<Key, Value>(
  memory: Map<Key, Value>,
  key: Key,
  make: () => Value,
): Value {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}
