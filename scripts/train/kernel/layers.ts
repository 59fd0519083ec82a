// A dense layer, forwards and backwards. Inputs that are zero are passed over, as no slope goes through them.
import { gradientAt, weightAt } from './optimiser';
import { addScaled, dot } from './vectors';

export function applyLayer(layer: i32, from: usize, inputs: i32, to: usize, outputs: i32): void {
  memory.copy(to, weightAt(layer), outputs * 4);
  for (let input = 0; input < inputs; input++) {
    const factor = load<f32>(from + 4 * input);
    if (factor > 0) addScaled(to, weightAt(layer + (1 + input) * outputs), factor, outputs);
  }
}

/** From the slopes by its outputs, adds to the layer's gradients and to the slopes by its inputs. */
export function learnLayer(layer: i32, from: usize, fromSlopes: usize, inputs: i32, slopes: usize, outputs: i32): void {
  addScaled(gradientAt(layer), slopes, 1, outputs);
  for (let input = 0; input < inputs; input++) {
    const factor = load<f32>(from + 4 * input);
    if (factor <= 0) continue;
    const row = layer + (1 + input) * outputs;
    const at = fromSlopes + 4 * input;
    store<f32>(at, load<f32>(at) + dot(slopes, weightAt(row), outputs));
    addScaled(gradientAt(row), slopes, factor, outputs);
  }
}
