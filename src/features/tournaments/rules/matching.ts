/** Whether two vertices may be paired. */
export type Graph = readonly Uint8Array[];

/** Each vertex's mate. */
export type Matching = Int16Array;

/** Work that pauses often, so that its caller can let other requests in. */
export type Pausing<T> = Generator<void, T, void>;

const FREE = -1;
const REMOVED = -2;

export function graphOf(size: number, allows: (one: number, other: number) => boolean): Graph {
  const graph = Array.from({ length: size }, () => new Uint8Array(size));
  for (let one = 0; one < size; one++)
    for (let other = one + 1; other < size; other++)
      if (allows(one, other)) graph[one]![other] = graph[other]![one] = 1;
  return graph;
}

export function withoutEdges(graph: Graph, edges: readonly (readonly [number, number])[]): Graph {
  const rest = graph.map((row) => row.slice());
  for (const [one, other] of edges) rest[one]![other] = rest[other]![one] = 0;
  return rest;
}

export const edgesOf = (mates: Matching): [number, number][] =>
  [...mates].flatMap((mate, vertex): [number, number][] => (mate > vertex ? [[vertex, mate]] : []));

/**
 * Finds a mate for `root` by one search of Edmonds' blossom algorithm, changing other pairs if need be. After a failure,
 * `queue` holds each vertex that could be left over in its place.
 */
function augment(graph: Graph, mates: Matching, root: number, queue = new Set([root])): boolean {
  const size = graph.length;
  const parents = new Int16Array(size).fill(FREE);
  const bases = parents.map((_, vertex) => vertex);

  function flipPathFrom(end: number): void {
    for (let vertex = end; vertex !== FREE;) {
      const parent = parents[vertex]!;
      const next = mates[parent]!;
      [mates[vertex], mates[parent]] = [parent, vertex];
      vertex = next;
    }
  }

  function basesAbove(vertex: number): number[] {
    const path = [bases[vertex]!];
    while (path.at(-1) !== root) path.push(bases[parents[mates[path.at(-1)!]!]!]!);
    return path;
  }

  function contract(one: number, other: number): void {
    const above = basesAbove(one);
    const base = basesAbove(other).find((each) => above.includes(each))!;
    const inBlossom = new Uint8Array(size);
    const mark = (vertex: number, child: number): void => {
      for (; bases[vertex] !== base; vertex = parents[child]!) {
        parents[vertex] = child;
        child = mates[vertex]!;
        inBlossom[bases[vertex]!] = inBlossom[bases[child]!] = 1;
      }
    };
    mark(one, other);
    mark(other, one);
    for (let vertex = 0; vertex < size; vertex++) {
      if (!inBlossom[bases[vertex]!]) continue;
      bases[vertex] = base;
      queue.add(vertex);
    }
  }

  for (const vertex of queue) {
    const row = graph[vertex]!;
    const free = mates.findIndex((mate, other) => mate === FREE && other !== root && row[other] === 1);
    if (free >= 0) {
      parents[free] = vertex;
      flipPathFrom(free);
      return true;
    }
    for (let other = 0; other < size; other++) {
      if (!row[other] || mates[other] === REMOVED || mates[vertex] === other || bases[vertex] === bases[other])
        continue;
      if (queue.has(other)) contract(vertex, other);
      else if (parents[other] === FREE) {
        parents[other] = vertex;
        queue.add(mates[other]!);
      }
    }
  }
  return false;
}

/** `null` unless every vertex can have a mate. Vertices that are near in `order` are tried together first. */
export function* perfectMatching(graph: Graph, order: readonly number[] = [...graph.keys()]): Pausing<Matching | null> {
  const mates = new Int16Array(graph.length).fill(FREE);
  for (const vertex of order) {
    if (mates[vertex] !== FREE) continue;
    const other = order.find((each) => mates[each] === FREE && graph[vertex]![each] === 1);
    if (other !== undefined) [mates[vertex], mates[other]] = [other, vertex];
    else if (!augment(graph, mates, vertex)) return null;
    yield;
  }
  return mates;
}

/** As many pairs as can be made among `members`. */
export function* mostPairs(graph: Graph, members: readonly number[]): Pausing<[number, number][]> {
  const mates = new Int16Array(graph.length).fill(REMOVED);
  for (const vertex of members) mates[vertex] = FREE;
  for (const vertex of members) {
    if (mates[vertex] === FREE) augment(graph, mates, vertex);
    yield;
  }
  return edgesOf(mates);
}

/** A perfect matching of the rest once two are paired, or `null` if pairing them would strand somebody. */
export function afterPairing(graph: Graph, mates: Matching, one: number, other: number): Matching | null {
  const rest = mates.slice();
  rest[mates[one]!] = rest[mates[other]!] = FREE;
  rest[one] = rest[other] = REMOVED;
  return mates[one] === other || augment(graph, rest, mates[one]!) ? rest : null;
}

/** All whom `one` could be paired with, edges allowing, and strand nobody. */
export function safeMatesOf(graph: Graph, mates: Matching, one: number): Set<number> {
  const [rest, safe] = [mates.slice(), new Set([mates[one]!])];
  [rest[mates[one]!], rest[one]] = [FREE, REMOVED];
  augment(graph, rest, mates[one]!, safe);
  return safe;
}
