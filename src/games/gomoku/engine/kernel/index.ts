// What the host may call. ../wasm.ts has the same list as a TypeScript interface.
import { storedWeights } from './evaluation';

export { clearBoard, patternsAt, play, putStone, setSide, undo } from './board';
export { evaluate, loadWeights } from './evaluation';
export { isForbidden } from './fouls';
export { cellAt, columnOf, rowOf } from './grid';
export { WEIGHT_COUNT } from './layout';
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
