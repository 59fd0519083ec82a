import { defineGame, otherSeat, readCell, Refusal, seatsUpTo, tidyTyped, withSeat } from '../../game-kit/index.js';
import { CELLS, LENGTHS, randomFleet, readFleet, SIZE, writeFleet } from './fleet.js';
import { messages } from './messages.js';
import { cover, scene } from './scene.js';
import { cellsWith, fire, HIT, isSunk, MISS, STATE_SCHEMA, SUNK, UNKNOWN, type Battle } from './sea.js';

const SHUFFLES = 20;

export const battleship = defineGame<Record<string, never>, Battle>({
  type: 'battleship',
  messages,
  schemas: { state: STATE_SCHEMA },
  hiddenInformation: true,
  refusalCodes: ['bad-fleet', 'cell-occupied', 'unreadable-move', 'ambiguous-move', 'off-board'],
  freeMoves: ['shuffle'],
  start: (_options, _computers, { random }) => ({
    seas: seatsUpTo(2).map(() => ({
      ships: randomFleet(random),
      shots: UNKNOWN.repeat(CELLS.length),
      ready: false,
      shuffles: SHUFFLES,
    })),
    turn: 0,
  }),
  toMove: ({ position: { seas, turn } }) =>
    seas.every((sea) => sea.ready) ? [turn] : seatsUpTo(2).filter((seat) => !seas[seat]!.ready),
  legalMoves: ({ state: { seas } }, seat) => {
    if (!seas[seat]!.ready) return seas[seat]!.shuffles > 0 ? ['ready', 'shuffle'] : ['ready'];
    const { shots } = seas[otherSeat(seat)]!;
    return CELLS.filter((_, cell) => shots[cell] === UNKNOWN);
  },
  readMove: ({ state }, typed, seat) => {
    if (state.seas[seat]!.ready) {
      const move = CELLS[readCell(typed, { columns: SIZE, rows: SIZE })]!;
      throw new Refusal('cell-occupied', `${move} has been fired at. Choose another cell.`, { move });
    }
    const fleet = readFleet(tidyTyped(typed));
    if (!fleet) throw new Refusal('bad-fleet', 'Send ready, shuffle, or the two ends of each of the five ships.');
    return writeFleet(fleet);
  },
  apply: ({ position: { seas, turn } }, move, seat, { random }) => {
    const own = seas[seat]!;
    const other = otherSeat(seat);
    if (own.ready) return { seas: withSeat(seas, other, fire(seas[other]!, CELLS.indexOf(move))), turn: other };
    const placed =
      move === 'shuffle'
        ? { ships: randomFleet(random), shuffles: own.shuffles - 1 }
        : { ships: readFleet(move) ?? own.ships, ready: true };
    return { seas: withSeat(seas, seat, { ...own, ...placed }), turn };
  },
  ending: ({ position: { seas } }) => {
    const loser = seas.findIndex((sea) => sea.ships.every((ship) => isSunk(sea, ship)));
    return loser < 0 ? null : { reason: 'fleet-sunk', winner: otherSeat(loser) };
  },
  view: ({ position }, viewer, finished) => ({
    ...position,
    seas: position.seas.map((sea, seat) =>
      finished || seat === viewer ? sea : { ...sea, ships: sea.ships.filter((ship) => isSunk(sea, ship)) },
    ),
  }),
  viewMove: (move, viewer, _table, finished) =>
    finished || move.seat === viewer || CELLS.includes(move.move!) ? move : null,
  sample: ({ state }, seat, { random }) => {
    const sea = state.seas[otherSeat(seat)]!;
    const afloat = [...LENGTHS];
    for (const ship of sea.ships) afloat.splice(afloat.indexOf(ship.length), 1);
    const guessed = randomFleet(random, afloat, cellsWith(sea, HIT), cellsWith(sea, MISS + SUNK));
    return { ...state, seas: withSeat(state.seas, otherSeat(seat), { ...sea, ships: [...sea.ships, ...guessed] }) };
  },
  scene,
  cover,
});
