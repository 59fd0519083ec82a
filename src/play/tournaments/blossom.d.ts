declare module 'edmonds-blossom-fixed' {
  /** A matching of the greatest weight: each vertex's mate, or -1. */
  export default function blossom(edges: [one: number, other: number, weight: number][], mostPairs: boolean): number[];
}
