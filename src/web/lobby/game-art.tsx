import type { JSX } from 'preact';
import { Piece } from '../board/piece.js';
import { useMessages } from '../preferences.js';

/** Pictures are drawn on a canvas 10 wide and 6 high. */
const pieces = (style: 'marks' | 'stones', rows: string[]): JSX.Element[] =>
  rows.flatMap((line, row) =>
    [...line].flatMap((mark, column) =>
      mark === '.' ? [] : [<Piece style={style} seat={mark === 'x' ? 0 : 1} column={column} row={row} />],
    ),
  );

function Letters({ word, y, side, tone }: { word: string; y: number; side: number; tone: string }): JSX.Element {
  return (
    <g class={`art-letters ${tone}`} transform={`translate(${5 - (word.length * side) / 2} ${y}) scale(${side})`}>
      {[...word].map((letter, index) => (
        <g transform={`translate(${index + 0.5} 0.5) rotate(${((index * 5) % 7) - 3})`}>
          <rect x="-0.44" y="-0.46" width="0.88" height="0.92" rx="0.14" />
          <text transform="scale(0.05)" y="4">
            {letter}
          </text>
        </g>
      ))}
    </g>
  );
}

const Marks = (): JSX.Element => (
  <g transform="translate(2.75 0.75) scale(1.5)">
    <path class="mark-lines" d="M1 0v3M2 0v3M0 1h3M0 2h3" />
    {pieces('marks', ['x.o', 'ox.', '..x'])}
  </g>
);

const Stones = (): JSX.Element => (
  <>
    <rect class="wood" width="10" height="6" />
    {Array.from({ length: 10 }, (_, at) => (
      <path class="stone-lines" d={`M${at + 0.5} 0v6M0 ${at + 0.5}h10`} />
    ))}
    {pieces('stones', ['', '...xo.o', '....xx', '....oxo', '.....ox'])}
  </>
);

function Builder(): JSX.Element {
  const [source, word] = useMessages().lobby.artWords;
  return (
    <>
      <Letters word={source} y={1.3} side={1.2} tone="" />
      <Letters word={word} y={3.1} side={1.6} tone="picked" />
    </>
  );
}

const Battle = (): JSX.Element => (
  <>
    <path class="art-bar" d="M1.4 1.5h3M5.6 1.5h3" />
    <path class="art-bar seat-0" d="M1.4 1.5h2.4" />
    <path class="art-bar seat-1" d="M7.4 1.5h1.2" />
    <Letters word={useMessages().lobby.artWords[2]} y={2.7} side={1.9} tone="" />
  </>
);

const PICTURES: Record<string, () => JSX.Element> = {
  'tic-tac-toe': Marks,
  'word-builder': Builder,
  'word-battle': Battle,
};

/** A game with no picture of its own gets stones on a board. */
export function GameArt({ type }: { type: string }): JSX.Element {
  const Picture = PICTURES[type] ?? Stones;
  return (
    <svg class="game-art" viewBox="0 0 10 6" aria-hidden="true">
      <Picture />
    </svg>
  );
}
