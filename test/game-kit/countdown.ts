import { defineGame } from '../../src/game-kit/index.js';

/** Take one or two from twenty. Leaving a multiple of three wins. */
export const countdown = (changes = {}) =>
  defineGame<any, any>({
    type: 'count-down',
    seats: { min: 2, max: 4 },
    messages: { en: { name: 'Countdown', rules: 'Reach zero.', 'end.zero': 'Zero.' } },
    start: () => ({ count: 20 }),
    legalMoves: ({ state }) => ['Take 1', 'Take 2'].slice(0, state.count),
    apply: ({ position }, move) => ({ count: position.count - Number(move.at(-1)) }),
    ending: ({ position, moves }) => (position.count > 0 ? null : { reason: 'zero', winner: moves.at(-1).seat }),
    bestMove: ({ state }) => `Take ${state.count % 3 || 1}`,
    scene: ({ state }) => ({ parts: [{ kind: 'gauge', id: 'count', value: state.count, max: 20 }] }),
    ...changes,
  });
