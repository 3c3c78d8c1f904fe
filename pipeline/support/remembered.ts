const MOST_TEXTS = 8000;
const LONGEST_TEXT = 2000;

/** A cache for what recurs soon or never. It forgets all when it is full, so that a hit costs one lookup. */
export function recent<V>(most: number): (key: string, make: (key: string) => V) => V {
  const known = new Map<string, V>();
  return (key, make) => {
    const found = known.get(key);
    if (found !== undefined || known.has(key)) return found as V;
    const made = make(key);
    if (known.size >= most) known.clear();
    known.set(key, made);
    return made;
  };
}

/** Keeps a pure function's results for recent short texts. A family's tasks share most of their sentences. */
export function remembered<V>(read: (text: string) => V): (text: string) => V {
  const recall = recent<V>(MOST_TEXTS);
  return (text) => (text.length > LONGEST_TEXT ? read(text) : recall(text, read));
}
