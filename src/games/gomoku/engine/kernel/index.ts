// The kernel's exports. ../wasm.ts has the same list as a TypeScript interface.
import { clearCorrections } from './corrections';
import { loadEmbeddings } from './features';
import { loadLayers, storedWeights } from './layers';
import { clearOrdering } from './ordering';
import { loadDistanceBiases } from './policy';
import { clearTable } from './table';

export { clearBoard, patternsAt, play, putStone, setSide, undo } from './board';
export { chainMoveAt, findChain } from './chains';
export { evaluate } from './evaluation';
export { isForbidden } from './fouls';
export { cellAt, columnOf, rowOf } from './grid';
export { RENJU_PARTS, WEIGHT_COUNT } from './layout';
export { positionsCounted, setLimits, stopped } from './limits';
export { choiceAt, depthReached, expectedMove, scoreAt, setNoise, think } from './root';
export { LIKELY_WIN, SCORE_UNIT } from './scores';
export { makesFive, provedMove, provePlies, startProof } from './solver';
export { shortestMove, startShortest, winsWithin } from './shortest';
export { sizeTable } from './table';
export { proveByThreats } from './threat-proof';

export function forget(tableBits: i32): void {
  clearTable(tableBits);
  clearOrdering();
  clearCorrections();
}

export function weightsAddress(): usize {
  return changetype<usize>(storedWeights);
}

export function loadWeights(): void {
  loadEmbeddings();
  loadLayers();
  loadDistanceBiases();
}
