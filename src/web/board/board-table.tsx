import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { MoveForm } from '../game/move-form.js';
import type { Table } from '../game/use-table.js';
import { useMessages } from '../preferences.js';
import { Board } from './board.js';

interface BoardTableProps {
  table: Table;
  state: Schema<'BoardState'>;
  sides: readonly string[];
}

export function BoardTable({ table, state, sides }: BoardTableProps): JSX.Element {
  const t = useMessages();
  const { game, mover } = table;
  const [typed, setTyped] = useState('');
  const [aim, setAim] = useState<{ cell: string; sent: boolean }>();
  useLayoutEffect(() => setAim(undefined), [game.moves.length]);

  async function playCell(cell: string): Promise<void> {
    setAim({ cell, sent: true });
    await table.play({ move: cell });
    setAim((current) => (current?.sent ? undefined : current));
  }

  const aimed = aim && !aim.sent ? aim.cell : undefined;
  return (
    <>
      <Board
        rows={state.rows}
        winningLine={state.winningLine}
        forbidden={game.turn === 0 ? state.forbidden : undefined}
        lastMove={game.moves.at(-1)?.move}
        suggestion={table.hint?.move}
        ghost={aim && mover !== null ? { cell: aim.cell, seat: mover } : undefined}
        sides={sides}
        mover={table.busy ? null : mover}
        aimed={aimed}
        onAim={(cell) => setAim({ cell, sent: false })}
        onPlay={(cell) => void playCell(cell)}
      />
      <MoveForm
        table={table}
        label={t.board.typeMove}
        placeholder={aimed ? t.board.tapAgain(aimed) : t.board.typeMoveLike('b2')}
        text={typed}
        onText={setTyped}
        move={{ move: typed.trim() || aimed }}
      />
    </>
  );
}
