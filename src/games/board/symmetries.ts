/** The eight ways to turn and mirror a square about its centre. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => (x: number, y: number): [number, number] => {
  const [across, down] = bits & 4 ? [y, x] : [x, y];
  return [bits & 1 ? -across : across, bits & 2 ? -down : down];
});
