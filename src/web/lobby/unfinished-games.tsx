import type { JSX } from 'preact';
import { namesOf } from '../game/wording.js';
import { connect, tolerating } from '../net/api.js';
import { secondsUntil } from '../net/service-clock.js';
import { hrefOf } from '../route.js';
import { useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import type { Game, Seat } from '../types.js';
import { Icon } from '../ui/icon.js';
import { usePolled } from '../ui/use-polled.js';
import { currentRound } from '../visitor/rounds.js';
import { accessTo, recentSeatings, rememberSeating, useHoldsSeats, type Seating } from '../visitor/seating.js';
import { useVisitor, type Visitor } from '../visitor/visitor.js';

/** How long after its end a friend may still be expected to start the next round. */
const REMATCH_SECONDS = 86_400;
/** A game can start, and its clock with it, while its player sits in the lobby. */
const REFRESH_MS = 4000;

interface Unfinished {
  game: Pick<Game, 'id' | 'type' | 'players' | 'status' | 'toMove' | 'isFree'>;
  seats: Seat[];
}

async function lookUp(visitor: Visitor, id: string, seating: Seating): Promise<Unfinished[]> {
  const api = connect(seating.token ?? visitor.token);
  const first = await api.readGame(id).catch(tolerating('not-found', 'unauthorized', 'forbidden'));
  const game = first && (await currentRound(api, first));
  const hasFriend = game?.players.some(({ computer }, seat) => !computer && seat !== game.viewer);
  const awaitsFriend =
    seating.token && hasFriend && game?.finishedAt && -secondsUntil(game.finishedAt) < REMATCH_SECONDS;
  if (game?.id !== id || (game.result && !awaitsFriend)) rememberSeating(id, { over: true });
  if (game && game.id !== id) rememberSeating(game.id, { token: seating.token, together: seating.together });
  return !game || game.result ? [] : [{ game, seats: accessTo(game, { visitor, seating }).seats }];
}

/** Unfinished games with a seat in this browser, and the player's games from elsewhere. */
async function loadUnfinished(visitor: Visitor): Promise<Unfinished[]> {
  const { api, person, standing } = visitor;
  const seatings = recentSeatings().filter(([, { over, token }]) => !over && (token || standing === 'open'));
  const lists = (['active', 'waiting'] as const).map(async (status) => {
    const games = person ? await api.listGames({ playerId: person.id, status, limit: 100 }) : [];
    return games.map((game) => ({ game, seats: accessTo(game, { visitor, seating: {} }).seats }));
  });
  const found = (
    await Promise.all([...seatings.map(([id, seating]) => lookUp(visitor, id, seating)), ...lists])
  ).flat();
  return found
    .filter(({ game }, index) => index === found.findIndex((other) => other.game.id === game.id))
    .sort((one, other) => Number(isOwnTurn(other)) - Number(isOwnTurn(one)));
}

const isOwnTurn = ({ game, seats }: Unfinished): boolean =>
  !game.isFree && seats.some((seat) => game.toMove.includes(seat));

export function UnfinishedGames(): JSX.Element | null {
  const t = useTexts();
  const visitor = useVisitor();
  const holdsSeats = useHoldsSeats();
  const value =
    usePolled(() => loadUnfinished(visitor), REFRESH_MS, [visitor.token, visitor.person?.id, holdsSeats]) ?? [];
  if (value.length === 0) return null;
  return (
    <section class="unfinished">
      <h2 class="label">{t('lobby.resume')}</h2>
      <ul>
        {value.map((each) => {
          const { game, seats } = each;
          const others = namesOf(t, game, seats).filter((_, seat) => seats.length > 1 || seat !== seats[0]);
          const standing = game.status === 'waiting' ? t('status.waiting') : others.slice(0, 3).join(', ');
          return (
            <li key={game.id}>
              <a class={isOwnTurn(each) ? 'button due' : 'button'} href={hrefOf({ game: game.id })}>
                <span>
                  <strong>{gameName(t, game.type)}</strong>
                  <small>{[isOwnTurn(each) && t('status.yourTurn'), standing].filter(Boolean).join(' · ')}</small>
                </span>
                <Icon name="next" />
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
