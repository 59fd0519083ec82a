// The kernel's exports. ../wasm.ts has the same list as a TypeScript interface.
import { loadEmbeddings } from './features';
import { loadLayers, storedWeights } from './layers';
import { loadDistanceBiases } from './policy';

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
export { clearTable, sizeTable } from './table';
export { proveByThreats } from './threat-proof';

export function weightsAddress(): usize {
  return changetype<usize>(storedWeights);
}

export function loadWeights(): void {
  loadEmbeddings();
  loadLayers();
  loadDistanceBiases();
}
