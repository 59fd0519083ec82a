import { defineGame } from '../../src/game-kit/index.js';
import { Refusal } from '../../src/game-kit/index.js';
import { Playout } from '../../src/game-kit/trials/playout.js';
import { loadMessages } from '../../src/core/service/messages.js';
import { countdown } from './countdown.js';

function faultOf(rules) {
  const { messages } = loadMessages({ modules: [rules] }).tableOf('en');
  for (let seed = 0; seed < 20; seed++) {
    const fault = new Playout(rules, { dictionaries: {}, messages }, `${seed}`).fault();
    if (fault) return fault;
  }
  return 'none';
}

const sceneOf = (...parts) => ({ scene: () => ({ parts }) });
const note = { kind: 'note', id: 'note', text: 'Hello' };
const refusing = () => {
  throw new Refusal('no-way', 'No.');
};

test.each([
  ['none', {}],
  ['none', { bestMove: undefined }],
  ['changed what it was given', { apply: ({ position }) => (position.count--, position) }],
  ['two results for the same input', { start: () => ({ count: 20, luck: Math.random() }) }],
  ['is a Set, which JSON cannot hold', { start: () => ({ count: 20, seen: new Set() }) }],
  ['is NaN', { apply: () => ({ count: NaN }) }],
  ['but the seats in play are', { turn: ({ moves, seatCount }) => moves.length % seatCount }],
  ['"Take 3"}, which is not a legal move', { bestMove: () => 'Take 3' }],
  ['no move that its computer, hint or scene offers', { bestMove: undefined, legalMoves: () => [] }],
  ['not one of endReasons', { ending: () => ({ reason: 'bored', winner: null }) }],
  ['needs end.bored', { endReasons: ['zero', 'bored'] }],
  ['neither a seat nor null', { ending: () => ({ reason: 'zero', winner: 7 }) }],
  ['a place from 1 for each', { ending: () => ({ reason: 'zero', places: [1] }) }],
  ['not over after', { apply: ({ position }) => position }],
  ['not one of refusalCodes', { play: refusing }],
  ['must declare hiddenInformation', { view: ({ position }, viewer) => ({ ...position, viewer }) }],
  ['by its schema', { schemas: { state: { type: 'object', required: ['heaps'] } } }],
  ['not in schemas.played', { play: ({ position }, input) => ({ position, move: { ...input, points: 1 } }) }],
  ['an id of its own', sceneOf(note, note)],
  ['label greeting', sceneOf({ ...note, text: { key: 'greeting' } })],
  ['the piece pawn', sceneOf({ kind: 'tiles', id: 'row', rows: [[{ piece: 'pawn' }]] })],
  ['view or scene threw', { scene: ({ state }) => state.no.such }],
  [
    'does not take back',
    { board: { undo: ({ position }) => position, analyse: () => ({ best: [{ move: 'Take 1' }] }) } },
  ],
])('the playout suite finds: %s', (fault, changes) => {
  expect(faultOf(countdown(changes))).toContain(fault);
});

describe('secrets', () => {
  const picking = (changes) =>
    defineGame<any, any>({
      type: 'picking',
      messages: { en: { name: 'Picking', rules: 'Pick.', 'end.picked': 'Picked.' } },
      hiddenInformation: true,
      start: (_options, _seats, { random }) => ({
        picks: [null, null],
        hands: [0, 1].map(() => random.shuffled([...'abcdefgh'])),
      }),
      toMove: () => [0, 1],
      legalMoves: ({ state }) => (state.mine ? [] : ['rock', 'paper']),
      apply: ({ position }, move, seat) => ({ ...position, picks: position.picks.with(seat, move) }),
      ending: ({ position }) => (position.picks.includes(null) ? null : { reason: 'picked', winners: [0] }),
      view: ({ position }, viewer) => ({ mine: position.picks[viewer!], hand: position.hands[viewer!] }),
      ...sceneOf(note),
      ...changes,
    });
  const showing = (more) => ({
    view: ({ position }, viewer) => ({ mine: position.picks[viewer], hand: position.hands[viewer], ...more(position) }),
  });

  test.each([
    ['none', {}],
    ['none', { toMove: undefined, turn: undefined, viewMove: () => null }],
    ['none', showing(({ picks }) => ({ chosen: picks.map(Boolean) }))],
    ['but the list of moves shows it', { toMove: undefined }],
    ['but the list of moves shows it', { toMove: undefined, turn: undefined }],
    ['tells whether seat', showing(({ picks }) => ({ picks }))],
    ['tells whether seat', showing(({ picks }) => ({ letters: picks.join('').length }))],
    ['tells whether seat', { ...showing(({ picks }) => ({ picks })), toMove: undefined, viewMove: () => null }],
    ['holds the hand of seat 0', showing(({ hands }) => ({ hands }))],
    [
      'a spectator holds the hand of seat 0',
      { view: ({ position }, viewer) => ({ mine: position.picks[viewer], hand: position.hands[viewer ?? 0] }) },
    ],
    ['the whole position', { view: ({ position }) => position }],
    [
      'sees, in hand. Either sample must keep that',
      { sample: () => ({ picks: [null, null], hands: [[], []] }), computer: false },
    ],
    ['toMove gives nobody', { toMove: () => [] }],
    ['teams needs a whole number', { teams: () => [0] }],
    ['winners must be a list of seats', { ending: () => ({ reason: 'picked', winners: [2] }) }],
  ])('the playout suite finds: %s', (fault, changes) => {
    expect(faultOf(picking(changes))).toContain(fault);
  });
});
