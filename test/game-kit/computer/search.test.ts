import { kalah } from '../../../scripts/bench/general/games.js';
import { generalComputerOf } from '../../../src/game-kit/computer/general-computer.js';
import { battleship } from '../../../src/games/battleship/index.js';
import { LEVELS } from '../../../src/games/module.js';
import { reversi } from '../../../src/games/reversi/index.js';
import { gameOf, pig, raceTo, seenOf, shareIn, simulatorOf, toolsOf, tricks } from './games.js';

const master = (game: any, seen: any, seat = 0, seed: unknown = '', thinkMs = 20) =>
  game.choose(seen, seat, 'master', toolsOf(seed, thinkMs)).move;
const analyse = (game: any, seen: any) => generalComputerOf(game)!.analyse(seen, toolsOf(''));
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

describe('who gets the general computer', () => {
  test('a game with only rules has every level and a dial', () => {
    const game = gameOf(raceTo(21));
    for (const level of LEVELS) expect(game.choose(seenOf({ total: 18 }), 0, level, toolsOf(level)).move).toBe('3');
    expect(game.dial.choose(seenOf({ total: 19 }), 0, 0, toolsOf('')).move).toBe('2');
  });

  test.each([
    ['asks for none', { computer: false }],
    ['has secrets and no sample', { hiddenInformation: true, view: () => ({}) }],
    ['has no order of turns', { turn: undefined }],
  ])('a game that %s has none', (_why, fields) => {
    expect(gameOf({ ...raceTo(21), ...fields }).choose).toBeUndefined();
  });

  test("a game's own bestMove is kept", () => {
    expect(master(gameOf({ ...raceTo(21), bestMove: () => '1' }), seenOf({ total: 18 }))).toBe('1');
  });
});

describe('open games', () => {
  test('a win is proved with a line that ends in it, and so is a loss', () => {
    const game = gameOf(raceTo(21));
    const { best, forcedWin, proved } = analyse(game, seenOf({ total: 0 }));
    expect([best[0].move, best[0].winChance, forcedWin!.seat, proved]).toEqual(['1', 1, 0, true]);
    expect(forcedWin!.line.reduce((total, move) => total + Number(move), 0)).toBe(21);
    expect(forcedWin!.line.length % 2).toBe(1);
    expect(analyse(game, seenOf({ total: 9 }))).toMatchObject({ forcedWin: { seat: 1 }, proved: true });
  });

  test('positions are kept apart where the rules read the moves', () => {
    const total = (moves: any[]) => moves.reduce((sum, { move }) => sum + Number(move), 0);
    const game = gameOf({
      start: () => ({}),
      legalMoves: () => ['1', '2', '3'],
      apply: () => ({}),
      ending: ({ moves }: any) => (total(moves) < 10 ? null : { reason: 'over', winner: moves.at(-1).seat }),
    });
    expect(seeds(5).map((seed) => master(game, seenOf({}), 0, seed))).toEqual(Array(5).fill('2'));
  });

  test('a view that differs from the position is seen through by replaying the moves', () => {
    const game = gameOf({
      ...raceTo(21),
      view: ({ position }: any) => ({ left: 21 - position.total }),
      legalMoves: ({ state }: any) => ['1', '2', '3'].slice(0, state.left),
    });
    const moves = [0, 1].map((seat) => ({ seat, move: '3' }));
    expect(seeds(5).map((seed) => master(game, seenOf({ left: 15 }, 2, moves), 0, seed))).toEqual(Array(5).fill('3'));
  });

  test('chance is weighed, and a lucky outcome is no proof', () => {
    const game = gameOf({
      start: () => ({ won: null }),
      legalMoves: () => ['0.3', '0.8', '0.5'],
      apply: (_table: any, move: string, _seat: number, { random }: any) => ({ won: random.next() < Number(move) }),
      ending: ({ position }: any) => (position.won === null ? null : { reason: 'over', winner: +!position.won }),
    });
    const { best, proved } = analyse(game, seenOf({ won: null }));
    expect([best[0].move, proved]).toEqual(['0.8', undefined]);
    expect(best[0].winChance).toBeCloseTo(0.8, 1);
    expect(master(pig, seenOf({ scores: [0, 0], pot: 45, turn: 0 }), 0, '', 100)).toBe('hold');
  });

  test('among four, a seat sets up its team-mate and no rival', () => {
    const seen = seenOf({ total: 16 }, 4);
    const withTeams = (teams: number[]) => gameOf({ ...raceTo(21), seats: { min: 4, max: 4 }, teams: () => teams });
    expect(master(withTeams([0, 1, 0, 1]), seen)).toBe('1');
    expect(master(withTeams([0, 0, 1, 1]), seen)).not.toBe('1');
  });

  test('hard beats easy, and medium beats random play, in a game with extra turns', () => {
    expect(shareIn(kalah, ['hard', 'easy'], 6, 30)).toBeGreaterThan(0.8);
    expect(shareIn(kalah, ['medium', 'random'], 6, 30)).toBeGreaterThan(0.8);
  });
});

describe('secrets and rounds', () => {
  test('it goes by all the worlds that fit its view, and proves nothing from one', () => {
    const hide = (random: any) => ({ prize: random.pick(['a', 'b', 'b', 'b', 'c']), opened: null });
    const game = gameOf({
      start: (_options: any, _seats: any, { random }: any) => hide(random),
      legalMoves: () => ['a', 'b', 'c'],
      apply: ({ position }: any, opened: string) => ({ ...position, opened }),
      ending: ({ position: { prize, opened } }: any) => opened && { reason: 'over', winner: +(opened !== prize) },
      view: ({ position: { opened } }: any) => ({ opened }),
      sample: (_seen: any, _seat: number, { random }: any) => hide(random),
    });
    const seen = seenOf({ opened: null });
    expect(seeds(8).map((seed) => master(game, seen, 0, seed, 10))).toEqual(Array(8).fill('b'));
    const { best, ...proofs } = analyse(game, seen);
    expect([best[0].move, proofs]).toEqual(['b', {}]);
    expect(best[0].winChance).toBeCloseTo(0.6, 1);
  });

  test('it fires next to a hit, though nothing says that hits are good', () => {
    const simulator = simulatorOf(battleship);
    const { position, ...table }: any = simulator.start().table;
    const shots = `${'.'.repeat(44)}x${'.'.repeat(55)}`;
    const seas = [position.seas[0], { ships: [], shots, shuffles: 0 }].map((sea) => ({ ...sea, ready: true }));
    for (const seed of seeds(3))
      expect(['e4', 'd5', 'f5', 'e6']).toContain(
        master(battleship, { ...table, state: { seas, turn: 0 } }, 0, seed, 50),
      );
  });

  test('in a round it mixes the good moves, and leaves out one that always loses', () => {
    const hands = ['rock', 'paper', 'scissors'];
    const beats = (one: string, other: string) =>
      one !== 'fold' && (other === 'fold' || hands.at(hands.indexOf(one) - 1) === other);
    const game = gameOf({
      start: () => ({ picks: [null, null] }),
      toMove: () => [0, 1],
      legalMoves: () => [...hands, 'fold'],
      apply: ({ position }: any, move: string, seat: number) => ({ picks: position.picks.with(seat, move) }),
      ending: ({ position: { picks } }: any) =>
        picks.includes(null)
          ? null
          : { reason: 'over', winner: picks[0] === picks[1] ? null : +beats(picks[1], picks[0]) },
    });
    const moves = seeds(45).map((seed) => master(game, seenOf({ picks: [null, null] }), seed % 2, seed, 6));
    expect(moves).not.toContain('fold');
    for (const hand of hands) expect(moves.filter((move) => move === hand).length).toBeGreaterThan(6);
  });
});

describe.each([
  ['an open game', reversi],
  ['a game with secrets', tricks],
])('the budget in %s', (_kind, game: any) => {
  const simulator = simulatorOf(game);
  const seen = simulator.seenAt(simulator.start());

  test('thinking ends by the clock', () => {
    let ms = 0;
    game.choose(seen, 0, 'master', { ...toolsOf(''), repeatable: false, thinkMs: 50, now: () => (ms += 0.1) });
    expect(ms).toBeGreaterThan(40);
    expect(ms).toBeLessThan(51);
  });

  test('a repeatable move is the same on a slow machine', () => {
    let ms = 0;
    for (const seed of seeds(4))
      expect(game.choose(seen, 0, 'master', { ...toolsOf(seed, 5), now: () => (ms += 0.5) }).move).toBe(
        master(game, seen, 0, seed, 5),
      );
  });
});
