import { rulesOf } from '../../src/games/catalog.js';

const AT = '2026-01-01T00:00:00.000Z';

/** A game as the API would answer it. */
export function sampleGame(type, fields): any {
  return {
    id: 'g_sample',
    type,
    options: rulesOf(type).resolveOptions({}),
    status: fields.result ? 'finished' : 'active',
    version: 1,
    turn: fields.result ? null : 0,
    viewer: null,
    players: [{ id: 'ann', name: 'Ann' }, { computer: 'medium' }],
    moves: [],
    result: null,
    offer: null,
    clock: null,
    allowUndo: true,
    series: { round: 1, wins: [0, 0], draws: 0 },
    ...fields,
  };
}

export function boardGame(type, cells: string[], given = {}, fields = {}) {
  const rules = rulesOf(type);
  const options = rules.resolveOptions(given);
  const table: any = { options, position: rules.start(options, [null, null], {} as any), moves: [] };
  for (const cell of cells) {
    const { position, move } = rules.play(table, { move: cell }, {} as any);
    table.position = position;
    table.moves.push({ ...move, at: AT });
  }
  const result = rules.ending(table);
  const state = rules.view(table, null, result !== null);
  const turn = result ? null : rules.turn(table);
  return sampleGame(type, { options, moves: table.moves, state, result, turn, ...fields });
}

export const battleGame = (fields = {}) =>
  sampleGame('word-battle', {
    options: { language: 'ru', variant: 'balanced' },
    players: [{ id: 'anya', name: 'Аня 🌸' }, { computer: 'medium' }],
    moves: [
      { seat: 0, move: 'щавель', damage: 6, at: AT },
      { seat: 1, move: 'подъезд', damage: 7, at: AT },
    ],
    state: { shared: [...'жщфыдцйюоаеинтрс'], hands: [[...'эхъя'], null], health: [72, 38] },
    ...fields,
  });

export function builderGame(source: string, words: string[], fields = {}) {
  return sampleGame('word-builder', {
    moves: words.map((move, index) => ({ seat: index % 2, move, at: AT })),
    state: {
      source,
      words: [0, 1].map((seat) => words.filter((_, index) => index % 2 === seat)),
      remainingCount: 121,
      target: 10,
    },
    ...fields,
  });
}
