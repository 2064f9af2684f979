/** Computes a value on first use. */
export function lazy<T>(compute: () => T): () => T {
  let cached: { value: T } | undefined;
  return () => {
    cached ??= { value: compute() };
    return cached.value;
  };
}

/** Computes a value once for each key. */
export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const cache = new Map<K, V>();
  return (key) => {
    const kept = cache.get(key);
    if (kept !== undefined || cache.has(key)) return kept as V;
    const value = compute(key);
    cache.set(key, value);
    return value;
  };
}

/** As `memoize`, without keeping the keys alive. */
export function memoizeWeakly<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const cache = new WeakMap<K, V>();
  return (key) => {
    let value = cache.get(key);
    if (value === undefined) {
      value = compute(key);
      cache.set(key, value);
    }
    return value;
  };
}
