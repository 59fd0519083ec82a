import { CATALOG } from '../../src/games/catalog.js';
import { createRandom, type Random } from '../../src/games/random.js';
import { Refusal } from '../../src/games/refusal.js';
import { otherSeat, type GameModule, SEATS } from '../../src/games/module.js';
import { type Game, turnOf } from '../../src/play/game.js';
import { makeMove } from '../../src/play/moves.js';
import { seenBy, viewOf } from '../../src/play/view.js';
import { runTask } from '../../src/service/thinking/task.js';
import { decodeGame, encodeGame } from '../../src/store/format.js';
import { checkAnswer } from '../support/contract.js';
import { momentAt, newGame } from '../support/core.js';

const GAMES_EACH = 8;
const MOST_MOVES = 3000;
const NONSENSE = ['', 'zz99', 'qqqq', '🙂', 'a0'];
const moment = momentAt(1000);

function randomOptions({ options }: GameModule, random: Random) {
  const choices = options.map(({ name, values, minimum, splitsLeaderboards }) => {
    if (values) return [name, random.pick(values)];
    return splitsLeaderboards ? [name, minimum! + random.below(8)] : [];
  });
  return Object.fromEntries(choices.filter((choice) => choice.length > 0));
}

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Whatever a seat alone may see is changed, and nobody else may notice. */
function expectNoLeak(game: Game) {
  const hidden = (game.position as any).hands;
  const shown = JSON.stringify(viewOf(game, null, ''));
  expect(shown).not.toContain(game.seed);
  expect(shown).not.toContain(game.series.secret);
  if (!hidden || game.status === 'finished') return;
  for (const seat of SEATS) {
    const blanked = typeof hidden[seat] === 'string' ? '????' : [...'????'];
    const other = { ...game, position: { ...(game.position as object), hands: hidden.with(seat, blanked) } };
    expect(viewOf(other, seat, '')).not.toEqual(viewOf(game, seat, ''));
    for (const viewer of [null, otherSeat(seat)]) expect(viewOf(other, viewer, '')).toEqual(viewOf(game, viewer, ''));
  }
}

describe.each(CATALOG)('random games of $type', (rules) => {
  test.each(Array.from({ length: GAMES_EACH }, (_, index) => `playout-${index}`))('%s', (seed) => {
    const random = createRandom(seed);
    let game = deepFreeze(newGame({ type: rules.type, options: randomOptions(rules, random) }, seed));

    while (game.status === 'active' && game.moves.length < MOST_MOVES) {
      const seat = turnOf(game)!;
      expect(() => makeMove(game, seat, { move: random.pick(NONSENSE) }, moment)).toThrow(Refusal);
      const task = {
        kind: random.pick(['easy', 'easy', 'medium'] as const),
        type: game.type,
        seen: seenBy(game, seat),
        seat,
      };
      const input = runTask({ ...task, seed: `${random.next()}`, thinkMs: 5, repeatable: true }, moment.dictionaries);
      const next = deepFreeze(makeMove(game, seat, input as any, moment).game);

      expect(next.version).toBe(game.version + 1);
      if (rules.board) expect(rules.board.undo(next)).toEqual(game.position);
      if (next.moves.length < 40 || next.status === 'finished') {
        expect(decodeGame(encodeGame(next))).toEqual(next);
        expectNoLeak(next);
      }
      game = next;
    }
    expect(game.status).toBe('finished');
    checkAnswer('GET', '/v1/games/g_test', {
      status: 200,
      type: 'application/json',
      body: JSON.parse(JSON.stringify(viewOf(game, 0, ''))),
    });
  });
});
