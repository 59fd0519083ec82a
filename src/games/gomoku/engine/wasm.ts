// The boundary with the WebAssembly that kernel/ compiles to.

// The compiler has these types only in its DOM library.
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

export interface Variable {
  value: number;
}

export interface Memory {
  buffer: ArrayBuffer;
}

/** The exports of kernel/index.ts. Cells are those of its own grid, and a boolean comes back as 0 or 1. */
export interface Kernel {
  memory: Memory;
  WEIGHT_COUNT: Variable;
  RENJU_PARTS: Variable;
  LIKELY_WIN: Variable;
  SCORE_UNIT: Variable;
  weightsAddress(): number;
  loadWeights(): void;

  cellAt(column: number, row: number): number;
  columnOf(cell: number): number;
  rowOf(cell: number): number;
  clearBoard(size: number, variant: number): void;
  putStone(cell: number, colour: number): void;
  setSide(colour: number): void;
  play(cell: number): void;
  undo(): void;
  patternsAt(colour: number, cell: number): number;
  isForbidden(cell: number): number;
  makesFive(cell: number): number;
  evaluate(): number;

  forget(tableBits: number): void;
  sizeTable(bits: number): void;
  setLimits(positions: number, ms: number): void;
  setNoise(seed: number, range: number): void;
  think(wanted: number, hurry: boolean, thrifty: boolean): number;
  choiceAt(place: number): number;
  scoreAt(place: number): number;
  expectedMove(): number;
  positionsCounted(): number;
  stopped: Variable;
  depthReached: Variable;

  startProof(attacker: number): void;
  provePlies(): number;
  proveByThreats(): number;
  provedMove: Variable;

  findChain(attacker: number): number;
  chainMoveAt(ply: number): number;

  startShortest(byThreats: boolean): void;
  winsWithin(moves: number): number;
  shortestMove: Variable;
}

export function instantiate(code: Uint8Array, elapsedMs: () => number): unknown {
  return new WebAssembly.Instance(new WebAssembly.Module(code), { limits: { elapsedMs } }).exports;
}
