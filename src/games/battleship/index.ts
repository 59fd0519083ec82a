import { defineGame, otherSeat, Refusal, seatsUpTo, tidyTyped, withMark, withSeat } from '../../game-kit/index.js';
import { CELLS, LENGTHS, randomFleet, readFleet, writeFleet, type Fleet, type Ship } from './fleet.js';
import { messages } from './messages.js';
import { scene } from './scene.js';

export const [UNKNOWN, MISS, HIT, SUNK] = '.ox#';
const SHUFFLES = 20;

interface Sea {
  /** All of one's own ships, and of the other's those that are sunk. */
  ships: Fleet;
  /** A sign for each cell, in reading order. */
  shots: string;
  ready: boolean;
  shuffles: number;
}

export interface Battle {
  seas: readonly Sea[];
  turn: number;
}

const isSunk = ({ shots }: Sea, ship: Ship): boolean => shots[ship[0]!] === SUNK;
const cellsWith = (shots: string, signs: string): number[] =>
  CELLS.flatMap((_, cell) => (signs.includes(shots[cell]!) ? [cell] : []));

function fire(sea: Sea, cell: number): Sea {
  const ship = sea.ships.find((cells) => cells.includes(cell));
  const shots = withMark(sea.shots, cell, ship ? HIT! : MISS!);
  if (!ship?.every((part) => shots[part] === HIT)) return { ...sea, shots };
  return { ...sea, shots: ship.reduce((marked, part) => withMark(marked, part, SUNK!), shots) };
}

export const battleship = defineGame<Record<string, never>, Battle>({
  type: 'battleship',
  messages,
  hiddenInformation: true,
  freeMoves: ['shuffle'],
  start: (_options, _computers, { random }) => ({
    seas: seatsUpTo(2).map(() => ({
      ships: randomFleet(random),
      shots: UNKNOWN!.repeat(CELLS.length),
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
    if (state.seas[seat]!.ready) return undefined;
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
      finished || seat === viewer ? sea : { ...sea, ships: sea.ships.filter((ship) => isSunk(sea, ship)), shuffles: 0 },
    ),
  }),
  viewMove: (move, viewer) => (move.seat === viewer || CELLS.includes(move.move!) ? move : null),
  sample: ({ state }, seat, { random }) => {
    const sea = state.seas[otherSeat(seat)]!;
    const afloat = [...LENGTHS];
    for (const ship of sea.ships) afloat.splice(afloat.indexOf(ship.length), 1);
    const guessed = randomFleet(random, afloat, cellsWith(sea.shots, HIT!), cellsWith(sea.shots, MISS! + SUNK!));
    return { ...state, seas: withSeat(state.seas, otherSeat(seat), { ...sea, ships: [...sea.ships, ...guessed] }) };
  },
  scene,
});
