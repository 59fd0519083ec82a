// How good the position is.
import { AREA_BITS, poolAreas, ROW_SHIFT } from './areas';
import { side } from './board';
import { boardView, updateFeatures } from './features';
import { addressOf, Shorts } from './grid';
import { addProducts, applyLayer, storedWeights, sumOfLanes, UNIT_BITS } from './layers';
import * as layout from './layout';
import { MAX_EVALUATION, SCORE_UNIT } from './scores';

const CELL_SHIFT = 2 * layout.WEIGHT_BITS + layout.CELL_POOLING_BITS - UNIT_BITS;
const AREA_SHIFT = 2 * AREA_BITS + layout.AREA_POOLING_BITS - ROW_SHIFT - UNIT_BITS;
const SCORE_SCALE: f32 = SCORE_UNIT / <f32>(1 << (UNIT_BITS + layout.WEIGHT_BITS));

const areaSums = memory.data(layout.AREA_CHANNELS * 2, 16);
const inputs = changetype<Shorts>(memory.data(layout.INPUTS * 2, 16));
/** The hidden layer's, then the deep layer's, as `evaluate` left them. */
export const units = changetype<Shorts>(memory.data((layout.HIDDEN + layout.DEEP) * 2, 16));

function readEight(sums: usize, shift: i32, first: i32): void {
  const low = i32x4.shr_u(v128.load(sums), shift);
  v128.store(addressOf(inputs, first), i16x8.narrow_i32x4_s(low, i32x4.shr_u(v128.load(sums, 16), shift)));
}

/** View 0 is that of the side to move. */
function readView(view: i32): void {
  const cells = boardView(side ^ view);
  readEight(cells, CELL_SHIFT, 16 * view);
  readEight(cells + 32, CELL_SHIFT, 16 * view + 8);
  poolAreas(side ^ view, areaSums);
  readEight(areaSums, AREA_SHIFT, layout.FIRST_AREA_INPUT + 8 * view);
}

/** The score for the side to move. */
export function evaluate(): i32 {
  updateFeatures();
  readView(0);
  readView(1);
  const head = layout.head();
  const hidden = addressOf(units, 0);
  applyLayer(head + layout.HIDDEN_LAYER, addressOf(inputs, 0), layout.INPUTS, hidden, layout.HIDDEN, 0);
  applyLayer(head + layout.DEEP_LAYER, hidden, layout.HIDDEN, addressOf(units, layout.HIDDEN), layout.DEEP, 0);
  let parts = i32x4.splat(0);
  for (let unit = 0; unit < layout.HIDDEN + layout.DEEP; unit += 8) {
    const weights = addressOf(storedWeights, head + layout.VALUE_WEIGHTS + unit);
    parts = addProducts(parts, v128.load(addressOf(units, unit)), weights);
  }
  return max(-MAX_EVALUATION, min(MAX_EVALUATION, <i32>(<f32>sumOfLanes(parts) * SCORE_SCALE)));
}
