import type { JSX } from 'preact';
import type { Figure, Gauge, Note, Part, Tiles } from '../../games/scene.js';
import { GaugeBar } from './gauge.js';
import { TileRows } from './tiles.js';
import { imageOf, type View } from './view.js';

export type FeltPart = Tiles | Gauge | Note | Figure;

export const liesOnFelt = (part: Part): part is FeltPart => part.kind !== 'grid' && part.kind !== 'list';

function FigureView({ part, view }: { part: Figure; view: View }): JSX.Element {
  const image = imageOf(view, part.piece);
  const caption = part.caption && view.word(part.caption);
  return (
    <figure class={part.seat === undefined ? 'figure' : 'figure seated'}>
      <div key={part.piece} class="portrait" aria-hidden="true">
        {image ? <img src={image} alt="" /> : part.emoji}
      </div>
      <figcaption>
        {part.seat !== undefined && <bdi>{view.nameOf(part.seat)}</bdi>}
        {part.label && <strong>{view.word(part.label)}</strong>}
        {caption && <span key={caption}>{caption}</span>}
      </figcaption>
    </figure>
  );
}

function PartView({ part, view }: { part: FeltPart; view: View }): JSX.Element {
  if (part.kind === 'figure') return <FigureView part={part} view={view} />;
  if (part.kind === 'gauge') return <GaugeBar part={part} view={view} labelled />;
  const title = [
    part.seat !== undefined && part.kind === 'note' && view.nameOf(part.seat),
    part.label && view.word(part.label),
  ];
  if (part.kind === 'note') return <p class="note">{[...title, view.word(part.text)].filter(Boolean).join(': ')}</p>;
  if (!part.label || part.use) return <TileRows part={part} view={view} />;
  return (
    <div class="titled">
      <small aria-hidden="true">{view.word(part.label)}</small>
      <TileRows part={part} view={view} />
    </div>
  );
}

/** In heights of a tile, so that the tiles can be sized to fit the window. */
function heightOf(part: FeltPart, near: View['near']): number {
  if (part.kind !== 'tiles') return part.kind === 'figure' ? 1.7 : 0.55;
  if (part.seat !== undefined) return part.rows.length * (part.seat === near ? 1.2 : 0.6);
  return part.rows.length + (part.label && !part.use ? 0.4 : 0);
}

interface FeltProps {
  parts: readonly FeltPart[];
  view: View;
  children?: JSX.Element | false;
}

/** The others' parts lie at the far side, and the reader's own nearest. */
export function Felt({ parts, view, children }: FeltProps): JSX.Element | null {
  if (parts.length === 0) return null;
  const nearness = ({ seat }: FeltPart): number => (seat === undefined ? 1 : seat === view.near ? 2 : 0);
  const height = parts.reduce((sum, part) => sum + heightOf(part, view.near), 0);
  return (
    <div class="felt" style={{ '--down': height }}>
      {parts
        .toSorted((one, other) => nearness(one) - nearness(other))
        .map((part) => (
          <PartView key={part.id} part={part} view={view} />
        ))}
      {children}
    </div>
  );
}
