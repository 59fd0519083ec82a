import { maskerFor, type Part, type Scene, type Seen, type Tile } from '../../game-kit/index.js';
import { LIVES, type Gallows } from './state.js';

/** One for each miss: the rope, the head, the body, two arms and two legs. */
const STROKES = [
  'M64 12V24',
  'M64 24a9 9 0 1 0 .1 0',
  'M64 42V62',
  'M64 47L52 56',
  'M64 47L76 56',
  'M64 62L54 78',
  'M64 62L74 78',
];
const FACES = ['💀', '😱', '😨', '😧', '😟', '😕', '😐', '🙂'];

const drawing = (misses: number): string =>
  '<rect width="100" height="100" rx="10" fill="#f7f3ea"/><g fill="none" stroke-linecap="round" stroke-linejoin="round">' +
  '<path d="M12 90H56M26 90V12H70M26 30L44 12" stroke="#8a5a2b" stroke-width="5"/>' +
  `<path d="M64 12${STROKES.slice(0, misses).join('')}" stroke="#23262d" stroke-width="3.5"/></g>`;

export function scene({ state, moves }: Seen<unknown, Gallows>): Scene {
  const { word, found, missed, lives, keyboard, answer } = state;
  const key = (text: string): Tile =>
    found.includes(text)
      ? { text, mark: 'exact' }
      : missed.includes(text)
        ? { text, mark: 'absent' }
        : { text, move: text };
  const piece = `lives-${lives}`;
  const wrongWords = missed.filter((each) => each.length > 1).map(maskerFor(moves));
  const parts: Part[] = [
    { kind: 'figure', id: 'gallows', piece, emoji: FACES[lives]!, caption: { key: 'lives', values: { lives } } },
    { kind: 'tiles', id: 'word', rows: [word.map((letter) => (letter === null ? {} : { text: letter }))] },
    answer === undefined
      ? { kind: 'tiles', id: 'keyboard', use: 'keyboard', rows: keyboard.map((row) => [...row].map(key)) }
      : { kind: 'note', id: 'answer', text: { key: 'answer', values: { answer } } },
  ];
  if (wrongWords.length > 0) {
    parts.push({
      kind: 'list',
      id: 'wrong',
      style: 'words',
      label: { key: 'wrong' },
      items: wrongWords.map((text) => ({ text })),
    });
  }
  return { parts, pieces: { [piece]: drawing(LIVES - lives) }, buttons: [], status: { key: 'guess' } };
}

export const cover: Scene = {
  pieces: { gallows: drawing(5) },
  parts: [
    { kind: 'tiles', id: 'cover', rows: [[{ piece: 'gallows' }], [{ text: 'w' }, {}, { text: 'r' }, { text: 'd' }]] },
  ],
};
