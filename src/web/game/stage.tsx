import { sideOf } from '../../games/scene.js';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Grid, Part } from '../../games/scene.js';
import { problemOf } from '../net/api.js';
import { Board } from '../scene/board.js';
import { rackOf } from '../scene/draft.js';
import { Felt, liesOnFelt } from '../scene/felt.js';
import { landingOf, withMove } from '../scene/grid-cells.js';
import { Lists } from '../scene/lists.js';
import { seatClass } from '../scene/piece.js';
import { useDraft } from '../scene/use-draft.js';
import type { View } from '../scene/view.js';
import { useTexts } from '../text/context.js';
import { isolated } from '../text/figures.js';
import { sideName } from '../text/games.js';
import type { Seat } from '../types.js';
import { Icon } from '../ui/icon.js';
import { MoveForm } from './move-form.js';
import { isOnPlate } from './players.js';
import type { Table } from './use-table.js';

/** With whatever belongs to a seat turned face down or taken away. */
const concealed = (parts: readonly Part[]): Part[] =>
  parts.flatMap((part): Part[] => {
    if (part.kind === 'tiles' && part.use === 'cards' && part.seat === undefined)
      return [{ ...part, rows: part.rows.map((row) => row.map((tile) => (tile.faint ? { text: tile.text } : tile))) }];
    if (part.seat === undefined) return [part];
    return part.kind === 'tiles'
      ? [{ ...part, rows: part.rows.map((row) => row.map(() => ({ mark: 'hidden' as const }))) }]
      : [];
  });

function Reveal({ table, name }: { table: Table; name: string }): JSX.Element {
  const t = useTexts();
  return (
    <button type="button" class="reveal" onClick={() => table.setCovered(false)}>
      <Icon name="eye" /> <span>{t('tiles.reveal', { name: isolated(name) })}</span>
    </button>
  );
}

/** The scene, and the means to move in it. */
export function Stage({ table, view: still }: { table: Table; view: View }): JSX.Element {
  const t = useTexts();
  const { game, mover, hint, covered, canMove } = table;
  const offPlate = game.scene.parts.filter((part) => !isOnPlate(part, table));
  const parts = covered ? concealed(offPlate) : offPlate;
  const grids = parts.filter((part) => part.kind === 'grid');
  const draft = useDraft(rackOf(parts, still.near), still.language, table.clearError);
  const [aim, setAim] = useState<string>();
  // Drawn before the answer comes, so that a piece follows the finger at once.
  const [sent, setSent] = useState<{ move: string; seat: Seat; version: number }>();

  useLayoutEffect(() => setAim(undefined), [game.moves.length]);
  useLayoutEffect(() => void (table.seats.length > 1 && draft.take()), [String(game.toMove)]);
  useEffect(() => void (hint?.move && grids.length === 0 && draft.type(hint.move)), [hint]);

  async function playCell(grid: Grid, move: string): Promise<void> {
    setAim(undefined);
    if (mover !== null && grid.style !== 'sea' && !grid.forbidden?.includes(move))
      setSent({ move, seat: mover, version: game.version });
    await table.play({ move });
    setSent(undefined);
  }

  const boardOf = (grid: Grid): JSX.Element => (
    <Board
      key={grid.id}
      grid={sent?.version === game.version ? withMove(grid, sent.move, sideOf(grid, sent.seat)) : grid}
      sideOf={(seat) => sideName(t, game.type, seat)}
      mover={canMove ? sideOf(grid, mover ?? game.players.length) : null}
      suggestion={hint?.move === undefined ? undefined : landingOf(grid, hint.move)}
      aim={aim && mover !== null ? { move: aim, seat: sideOf(grid, mover) } : undefined}
      foulLines={problemOf(table.error)?.lines}
      onAim={setAim}
      onPlay={(move) => void playCell(grid, move)}
    />
  );

  const play = canMove ? (move: string): void => void table.play({ move }) : undefined;
  const view = table.playing && !covered ? { ...still, controls: { draft, play } } : still;
  const felt = parts.filter(liesOnFelt);
  const reveal = covered && <Reveal table={table} name={view.nameOf(view.near!)} />;
  return (
    <>
      <div class="stage">
        {grids.map((grid) => grid.seat === undefined && boardOf(grid))}
        {grids.some(({ seat }) => seat !== undefined) && (
          <div class={grids.some(({ legal }) => legal?.length !== 0) ? 'seat-boards' : 'seat-boards idle'}>
            {grids.map(
              (grid) =>
                grid.seat !== undefined && (
                  <figure key={grid.id} class={`${seatClass(grid.seat)} ${grid.seat === view.near ? 'near' : 'far'}`}>
                    <figcaption>
                      <bdi>{view.nameOf(grid.seat)}</bdi>
                    </figcaption>
                    {boardOf(grid)}
                  </figure>
                ),
            )}
          </div>
        )}
        {felt.length > 0 ? (
          <Felt parts={felt} view={view}>
            {reveal}
          </Felt>
        ) : (
          reveal
        )}
      </div>
      {table.playing && <MoveForm table={table} view={view} draft={draft} aimed={aim} />}
      <Lists parts={parts.filter((part) => part.kind === 'list')} view={view} />
    </>
  );
}
