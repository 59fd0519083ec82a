// Reading and writing a position's data, whatever its shape.
export type Path = readonly (string | number)[];
export type Plain = string | number | boolean | null;

export const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;

export function valueAt(data: unknown, path: Path): unknown {
  let value = data;
  for (const key of path) value = (value as Record<string, unknown> | null | undefined)?.[key];
  return value ?? null;
}

export function withValue(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(data, [key]), rest, value);
  return Array.isArray(data) ? data.with(key as number, inner) : { ...(data as object), [key]: inner };
}

/** The different values, the most common first. */
export function byFrequency<T>(values: readonly T[]): T[] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.keys()].sort((one, other) => counts.get(other)! - counts.get(one)!);
}

/** The keys that any of the objects has, or the indexes of lists that are all as long. */
export function keysOf(values: readonly unknown[]): Path {
  const whole = values.filter((value) => !isPlain(value)) as object[];
  if (!whole.some(Array.isArray)) return byFrequency(whole.flatMap(Object.keys));
  const lists = whole as unknown[][];
  return lists.every(({ length }) => length === lists[0]!.length) ? Array.from(lists[0]!, (_, index) => index) : [];
}
