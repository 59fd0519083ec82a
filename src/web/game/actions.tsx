import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { otherSeat } from '../../games/module.js';
import { useMessages } from '../preferences.js';
import { Dialog } from '../ui/dialog.js';
import { Icon, type IconName } from '../ui/icon.js';
import { useShortcut } from '../ui/use-shortcut.js';
import type { Table } from './use-table.js';
import { isolated } from './wording.js';

interface ActionProps {
  icon: IconName;
  label: string;
  /** Absent while the action is not possible. The button keeps the focus meanwhile, as a disabled one would not. */
  onClick: (() => void) | undefined;
  /** The letter that goes with Alt. */
  shortcut?: string;
  primary?: boolean;
}

export function Action({ icon, label, onClick, shortcut, primary }: ActionProps): JSX.Element {
  useShortcut(`Key${shortcut}`, shortcut ? onClick : undefined);
  const keys = shortcut && `Alt+${shortcut}`;
  return (
    <button
      type="button"
      class={primary ? 'primary' : undefined}
      aria-disabled={!onClick}
      aria-keyshortcuts={keys}
      title={keys}
      onClick={onClick}
    >
      <Icon name={icon} /> {label}
    </button>
  );
}

/** An offer that waits for an answer, from either end. */
export function OfferBanner({ table, names }: { table: Table; names: readonly string[] }): JSX.Element | null {
  const t = useMessages();
  const { game, seats } = table;
  if (!game.offer || seats.length !== 1) return null;
  const { kind, seat: asker } = game.offer;
  const seat = seats[0]!;
  const answer = (decline: boolean) => () =>
    void table.act((api) => api.offer(game.id, kind, { seat, decline, version: game.version }));
  return (
    <div class="banner">
      <p role="alert">{asker === seat ? t.offers.sent[kind] : t.offers.received[kind](isolated(names[asker]!))}</p>
      <div class="buttons">
        {asker !== seat && (
          <button type="button" class="primary" onClick={answer(false)}>
            {t.offers.accept}
          </button>
        )}
        <button type="button" onClick={answer(true)}>
          {asker === seat ? t.offers.withdraw : t.offers.decline}
        </button>
      </div>
    </div>
  );
}

/** What a player can do besides moving. */
export function PlayActions({ table, names }: { table: Table; names: readonly string[] }): JSX.Element {
  const t = useMessages();
  const [asked, setAsked] = useState<'resign' | 'draw'>();
  const { game, seats, mover, busy } = table;
  const together = seats.length > 1;
  const seat = together ? game.turn! : seats[0]!;
  const betweenPeople = game.players.every(({ computer }) => !computer);
  const hasMoved = (who: number): boolean => game.moves.some((move) => move.seat === who);
  const undoer = together ? otherSeat(seat) : seat;

  /** Two people at one screen have agreed aloud, so one press both offers and accepts. */
  function offer(kind: 'undo' | 'draw', from: typeof seat): void {
    void table.act(async (api) => {
      const offered = await api.offer(game.id, kind, { seat: from, version: game.version });
      return together && offered.offer ? api.offer(game.id, kind, { seat: otherSeat(from) }) : offered;
    });
  }

  function confirm(): void {
    if (asked === 'draw') offer('draw', seat);
    else void table.act((api) => api.leave(game.id, 'resign', seat));
    setAsked(undefined);
  }

  const when = (possible: boolean, action: () => void): (() => void) | undefined =>
    possible && !busy ? action : undefined;
  const free = together || !game.offer;
  return (
    <div class="buttons actions">
      {game.allowUndo && 'rows' in game.state && (
        <Action
          icon="undo"
          label={t.actions.undo}
          shortcut="U"
          onClick={when(free && hasMoved(undoer), () => offer('undo', undoer))}
        />
      )}
      {!(betweenPeople && game.ranked) && (
        <Action icon="bulb" label={t.actions.hint} shortcut="H" onClick={when(mover !== null, table.askHint)} />
      )}
      {betweenPeople && (
        <Action
          icon="equal"
          label={t.actions.draw}
          onClick={when(free, () => (together ? setAsked('draw') : offer('draw', seat)))}
        />
      )}
      <Action icon="flag" label={t.actions.resign} onClick={when(true, () => setAsked('resign'))} />
      {asked && (
        <Dialog title={t.confirm[asked]} onClose={() => setAsked(undefined)}>
          <p>{asked === 'draw' ? t.confirm.drawText : t.confirm.resignText(isolated(names[otherSeat(seat)]!))}</p>
          <div class="buttons">
            <button type="button" class="primary" onClick={confirm}>
              {t.actions[asked]}
            </button>
            <button type="button" onClick={() => setAsked(undefined)}>
              {t.confirm.playOn}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
