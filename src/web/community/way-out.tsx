import type { JSX } from 'preact';
import type { Table } from '../game/use-table.js';
import { navigate } from '../route.js';
import { useTexts } from '../text/context.js';
import { isolated } from '../text/figures.js';
import { rememberSeating } from '../visitor/seating.js';

/** For somebody who waits for a game to begin: its host can take others out or call it off, and anybody else can leave. */
export function WayOut({ table: { game, seats, act } }: { table: Table }): JSX.Element {
  const t = useTexts();
  const own = seats[0]!;

  const leave = (): Promise<boolean> =>
    act(async (api) => {
      await api.vacate(game.id, own);
      rememberSeating(game.id, { token: undefined, seat: undefined, over: true });
      navigate({});
      return undefined;
    });

  if (!seats.includes(game.host!)) {
    return (
      <button type="button" onClick={() => void leave()}>
        {t.speaker.text('leave.button')}
      </button>
    );
  }
  return (
    <>
      <div class="buttons">
        {game.players.map(
          ({ open, computer, name, id }, seat) =>
            !open &&
            !computer &&
            !seats.includes(seat) && (
              <button type="button" onClick={() => void act((api) => api.vacate(game.id, seat))}>
                {t.speaker.text('leave.kickButton', { name: isolated(name ?? id ?? t('players.guest')) })}
              </button>
            ),
        )}
      </div>
      <button type="button" onClick={() => void act((api) => api.leave(game.id, 'abort', own))}>
        {t('invite.cancel')}
      </button>
    </>
  );
}
