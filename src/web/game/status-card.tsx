import type { JSX } from 'preact';
import { useMessages } from '../preferences.js';
import type { GameType } from '../types.js';
import { ErrorLine } from '../ui/notices.js';
import { Action, OfferBanner } from './actions.js';
import { Claim } from './claim.js';
import type { Seating } from './seating.js';
import type { Table } from './use-table.js';
import { WaitingRoom } from './waiting-room.js';
import { headline, subline } from './wording.js';

interface StatusCardProps {
  table: Table;
  names: readonly string[];
  seating: Seating;
  /** Absent where the service has keys. */
  openGame: GameType | undefined;
  onSeated: (seating: Seating) => void;
  onNextRound: (id: string) => void;
  /** Absent where there is nothing to review, or the review is open. */
  onReview: (() => void) | undefined;
}

/** Where the game stands, and whatever it asks of the reader. */
export function StatusCard(props: StatusCardProps): JSX.Element {
  const { table, names, seating, openGame, onSeated, onNextRound, onReview } = props;
  const t = useMessages();
  const { game, seats } = table;
  const seated = game.players.every(({ open }) => !open);
  const betweenPeople = game.players.every(({ computer }) => !computer);
  const computerWaits = game.turn !== null && game.players[game.turn]!.computer && game.computerReply === 'manual';

  function rematch(): void {
    void table.act(async (api) => {
      onNextRound(game.rematchId ?? (await api.rematch(game.id, seats[0]!)).id);
      return undefined;
    });
  }

  return (
    <section class={`card status ${game.status}`}>
      <div role="status">
        <h2>{headline(t, table, names)}</h2>
        <p>{game.rematchId ? t.status.rematchStarted : subline(t, table, names)}</p>
      </div>
      {game.status === 'waiting' && <WaitingRoom table={table} seating={seating} onSeated={onSeated} />}
      <OfferBanner table={table} names={names} />
      {computerWaits && (
        <button type="button" onClick={() => void table.act((api) => api.computerMove(game.id, game.version))}>
          {t.actions.computerMove}
        </button>
      )}
      {game.status === 'active' && seats.length === 0 && betweenPeople && (
        <button type="button" onClick={() => onSeated({ together: true })}>
          {t.actions.playHere}
        </button>
      )}
      {game.result && (
        <div class="buttons">
          {(game.rematchId || (seats.length > 0 && seated)) && (
            <Action
              primary
              icon="again"
              label={game.rematchId ? t.actions.nextRound : t.actions.rematch}
              shortcut="R"
              onClick={rematch}
            />
          )}
          {onReview && <Action icon="graph" label={t.review.title} onClick={onReview} />}
        </div>
      )}
      {openGame && seats.length > 0 && <Claim table={table} gameType={openGame} />}
      {!table.playing && <ErrorLine error={table.error} />}
    </section>
  );
}
