import { seatsUpTo, type Part, type Scene, type Seen, type Tile, type Viewing } from '../../game-kit/index.js';
import { agentsLeft, COLOURS, membersOf, type Card, type Mission } from './state.js';

const SIDE = 5;

export function scene(seen: Seen<unknown, Mission>, { viewer, toMove, finished }: Viewing): Scene {
  const { cards, team, clue } = seen.state;
  const mayGuess = clue !== null && !finished && (viewer === null || toMove.includes(viewer));
  const tileOf = ({ word, colour, turned }: Card): Tile => ({
    text: word,
    ...(colour && { colour, faint: !turned }),
    ...(mayGuess && !turned && { move: word }),
  });
  const rows = seatsUpTo(SIDE).map((row) => cards.slice(row * SIDE, (row + 1) * SIDE).map(tileOf));
  const teams = [0, 1].map((each): Part => ({
    kind: 'list',
    id: COLOURS[each]!,
    style: 'words',
    label: { key: 'team', values: { team: each, left: agentsLeft(seen.state, each) } },
    items: membersOf(seen, each).map((seat) => ({ seat })),
  }));
  const told: Part[] =
    clue && !finished
      ? [{ kind: 'note', id: 'clue', text: { key: 'clue', values: { ...clue, left: clue.count + 1 - clue.guesses } } }]
      : [];
  return {
    parts: [...told, { kind: 'tiles', id: 'cards', use: 'cards', rows }, ...teams],
    buttons: mayGuess && clue.guesses > 0 ? [[{ label: { key: 'move.pass' }, input: { move: 'pass' } }]] : [],
    status: { key: clue ? 'guessing' : 'thinking', values: { team } },
  };
}

const cards: Tile[] = [{ text: 'moon', colour: 'blue' }, { text: 'key' }, { text: 'piano', colour: 'red' }];
const more: Tile[] = [{ text: 'river' }, { text: 'spy', colour: 'black' }, { text: 'apple', colour: 'blue' }];
export const cover: Scene = { parts: [{ kind: 'tiles', id: 'cover', use: 'cards', rows: [cards, more] }] };
