import { defineGame } from '../../../src/game-kit/index.js';
import { generalComputerOf } from '../../../src/game-kit/computer/general-computer.js';
import { Simulator } from '../../../src/game-kit/computer/simulator.js';
import { createRandom } from '../../../src/games/random.js';

export const gameOf = (rules: any): any =>
  defineGame({
    type: 'trial',
    messages: { en: { name: 'Trial', rules: 'None.', 'end.over': 'Over.' } },
    scene: () => ({ parts: [{ kind: 'note', id: 'note', text: '' }] }),
    ...rules,
  });

export const toolsOf = (seed: unknown, thinkMs = 20) => ({
  random: createRandom(String(seed)),
  dictionaries: {},
  now: () => 0,
  thinkMs,
  repeatable: true,
});

export const simulatorOf = (game: any, seed: unknown = '', seatCount = 2) =>
  new Simulator(generalComputerOf(game)!.rules, { options: game.resolveOptions({}, {}), seatCount }, toolsOf(seed));

export const seenOf = (state: any, seatCount = 2, moves: any[] = []) => ({
  options: {},
  state,
  moves,
  seatCount,
  left: [],
});

/** The first player's share of the points, from both seats of each deal. A player is a level, or `random`. */
export function shareIn(game: any, players: string[], games: number, thinkMs: number): number {
  let points = 0;
  for (let played = 0; played < games; played++) {
    const [simulator, tools] = [simulatorOf(game, played >> 1), toolsOf(`think ${played}`, thinkMs)];
    let step = simulator.start();
    while (!step.result) {
      const player = players[(step.seat + played) % 2];
      const move =
        player === 'random'
          ? tools.random.pick(simulator.legal(step))
          : game.choose(simulator.seenAt(step), step.seat, player, tools).move;
      step = simulator.after(step, move);
    }
    points += step.result[played % 2];
  }
  return points / games;
}

/** Whoever reaches the goal wins, and leaving a multiple of four always does. */
export const raceTo = (goal: number) => ({
  start: () => ({ total: 0 }),
  legalMoves: ({ state }: any) => ['1', '2', '3'].slice(0, goal - state.total),
  apply: ({ position }: any, move: string) => ({ total: position.total + Number(move) }),
  ending: ({ position, moves }: any) => (position.total < goal ? null : { reason: 'over', winner: moves.at(-1).seat }),
});

/** Roll to gather points, and lose them on a 1, or hold to keep them. */
export const pig = gameOf({
  start: () => ({ scores: [0, 0], pot: 0, turn: 0 }),
  turn: ({ position }: any) => position.turn,
  legalMoves: ({ state }: any) => (state.pot > 0 ? ['roll', 'hold'] : ['roll']),
  apply: ({ position: { scores, pot } }: any, move: string, seat: number, { random }: any) => {
    if (move === 'hold') return { scores: scores.with(seat, scores[seat] + pot), pot: 0, turn: 1 - seat };
    const die = 1 + random.below(6);
    return die === 1 ? { scores, pot: 0, turn: 1 - seat } : { scores, pot: pot + die, turn: seat };
  },
  ending: ({ position: { scores } }: any) =>
    Math.max(...scores) < 50 ? null : { reason: 'over', winner: +(scores[1] >= 50) },
});

const DECK = Array.from({ length: 16 }, (_, card) => 'ab'[card >> 3] + (card & 7));

/** Five cards each, of two suits, which must be followed. The most tricks win. */
export const tricks = gameOf({
  hiddenInformation: true,
  start: (_options: any, _seats: any, { random }: any) => {
    const deck = random.shuffled(DECK);
    return { hands: [deck.slice(0, 5), deck.slice(5, 10)], played: [], led: null, won: [0, 0], turn: 0 };
  },
  turn: ({ position }: any) => position.turn,
  legalMoves: ({ state: { hands, led } }: any, seat: number) => {
    const following = hands[seat].filter((card: string) => card[0] === led?.[0]);
    return following.length > 0 ? following : hands[seat];
  },
  apply: ({ position: { hands, played, led, won } }: any, card: string, seat: number) => {
    const rest = {
      hands: hands.with(
        seat,
        hands[seat].filter((own: string) => own !== card),
      ),
      played: [...played, card],
    };
    if (!led) return { ...rest, led: card, won, turn: 1 - seat };
    const taker = card[0] === led[0] && card > led ? seat : 1 - seat;
    return { ...rest, led: null, won: won.with(taker, won[taker] + 1), turn: taker };
  },
  ending: ({ position: { won } }: any) => (Math.max(...won) < 3 ? null : { reason: 'over', winner: +(won[1] >= 3) }),
  view: ({ position }: any, viewer: number) => ({
    ...position,
    hands: position.hands.map((hand: string[], seat: number) => (seat === viewer ? hand : hand.map(() => '?'))),
  }),
  sample: ({ state }: any, seat: number, { random }: any) => {
    const unseen = random.shuffled(DECK.filter((card) => ![...state.played, ...state.hands[seat]].includes(card)));
    return { ...state, hands: state.hands.with(1 - seat, unseen.slice(0, state.hands[1 - seat].length)) };
  },
});
