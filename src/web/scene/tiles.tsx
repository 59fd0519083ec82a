import type { JSX } from 'preact';
import type { Tile, Tiles } from '../../games/scene.js';
import { upperCase } from '../../games/words/casing.js';
import { useTexts } from '../text/context.js';
import { imageOf, type View } from './view.js';

const isBlank = ({ text, piece, mark }: Tile): boolean => !text && !piece && !mark;

interface TileProps {
  part: Tiles;
  tile: Tile;
  /** In the part's reading order. */
  index: number;
  column: number;
  /** The letter that is being typed into this slot. */
  typed?: string;
  view: View;
}

function pressOf({
  part,
  tile,
  index,
  view: { controls },
}: TileProps): { press?: () => void; picked?: boolean } | null {
  if (!controls) return null;
  const { draft, play } = controls;
  const { move, text } = tile;
  if (move !== undefined) return { press: play && (() => play(move)) };
  if (part.use === 'keyboard' && text) return { press: () => draft.type(draft.text + text) };
  const inRack = draft.tileAt(part, index);
  return inRack ? { press: inRack.toggle, picked: inRack.picked } : null;
}

function TileView(props: TileProps): JSX.Element {
  const t = useTexts();
  const { tile, column, typed, view } = props;
  const { text = typed ?? '', mark, move } = tile;
  const image = imageOf(view, tile.piece);
  const face = image ? <img src={image} alt="" /> : mark !== 'hidden' && upperCase(text, view.language);
  const name = [move ?? text, mark && t(`marks.${mark}`), tile.colour && t(`colours.${tile.colour}`)]
    .filter(Boolean)
    .join(', ');
  const look = {
    class: `tile ${mark ?? ''} ${tile.colour ?? ''} ${tile.faint ? 'faint' : ''} ${image ? 'drawn' : ''} ${typed ? 'typed' : isBlank(tile) ? 'blank' : ''}`,
    style: { '--column': column, '--signs': [...text].length },
  };
  const control = pressOf(props);
  if (!control) {
    return (
      <span {...look} role={name ? 'img' : undefined} aria-label={name || undefined}>
        {face}
      </span>
    );
  }
  return (
    <button
      {...look}
      type="button"
      aria-label={name}
      aria-pressed={control.picked}
      aria-disabled={!control.press}
      data-repeatable={move === undefined ? true : undefined}
      // Letters are typed, and a whole alphabet is too long a way for the Tab key.
      tabIndex={props.part.use === 'keyboard' ? -1 : 0}
      onClick={control.press}
    >
      {face}
    </button>
  );
}

export function TileRows({ part, view }: { part: Tiles; view: View }): JSX.Element {
  const t = useTexts();
  const { rows, use, seat, label } = part;
  const typedRow = use === 'slots' && view.controls ? rows.findIndex((row) => row.every(isBlank)) : -1;
  const typed = [...(view.controls?.draft.text ?? '')];
  const owner = seat === undefined ? undefined : view.nameOf(seat);
  const name = [label ? view.word(label) : t(use === 'slots' ? 'tiles.slots' : 'tiles.letters'), owner];
  const side = seat === undefined ? '' : seat === view.near ? 'near' : 'far';
  let index = 0;
  return (
    <div
      class={`tiles ${use ?? 'plain'} ${side} ${rows.length === 1 ? 'single' : ''}`}
      role="group"
      aria-label={name.filter(Boolean).join(': ')}
      style={{ '--across': Math.max(...rows.map((row) => row.length), 1) }}
    >
      {rows.map((tiles, row) => (
        <div class={row === typedRow ? 'tile-row typing' : 'tile-row'}>
          {tiles.map((tile, column) => (
            <TileView
              // The key includes the tile's content, so that a changed tile remounts and animates.
              key={`${column} ${tile.text} ${tile.piece} ${tile.mark} ${tile.colour} ${tile.faint}`}
              {...{ part, tile, column, view }}
              index={index++}
              typed={row === typedRow ? typed[column] : undefined}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
