import { useEffect, useState } from 'preact/hooks';
import { type Api, problemOf } from '../api.js';
import type { Game } from '../types.js';
import { type Seating, viewWanted } from './seating.js';

/** Under the 30 seconds after which many proxies give up. */
const WAIT_SECONDS = 25;
const RETRY_MS = 2000;

export interface LiveGame {
  game: Game | undefined;
  /** Why the game cannot be read just now. */
  error: unknown;
  /** Takes in the answer to a command. */
  accept: (game: Game) => void;
}

function isPermanent(error: unknown): boolean {
  const status = problemOf(error)?.status ?? 500;
  return status < 500 && status !== 429;
}

function useHidden(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const follow = (): void => setHidden(document.hidden);
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, []);
  return hidden;
}

/** Whether a poll could bring news that is worth having now. */
function isWorthFollowing(game: Game, { token }: Seating, hidden: boolean): boolean {
  // A browser opens six connections to a host, which forgotten tabs must not use up.
  if (hidden && (game.result || game.players.some(({ computer }) => computer))) return false;
  // A finished game changes only when the other side starts a rematch.
  return !game.result || (token !== undefined && game.rematchId === null);
}

/** Follows a game by long polling, and never goes back to an older version. */
export function useLiveGame(api: Api, id: string, seating: Seating): LiveGame {
  const [game, setGame] = useState<Game>();
  const [error, setError] = useState<unknown>();
  const [polls, setPolls] = useState(0);

  const accept = (next: Game): void => setGame((shown) => (shown && shown.version > next.version ? shown : next));

  const seat = game && viewWanted(game, seating);
  const rightView = seating.token ? game?.viewer !== null : seat === undefined || seat === game?.viewer;
  const upToDate = game !== undefined && error === undefined && rightView;
  const hidden = useHidden();
  const settled = upToDate && !isWorthFollowing(game, seating, hidden);

  useEffect(() => {
    if (settled) return;
    const abort = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = upToDate ? { afterVersion: game.version, waitSeconds: WAIT_SECONDS } : {};
    api.readGame(id, { seat, ...wait }, abort.signal).then(
      (next) => {
        if (abort.signal.aborted) return;
        accept(next);
        setError(undefined);
        setPolls(polls + 1);
      },
      (failure: unknown) => {
        if (abort.signal.aborted) return;
        setError(failure);
        if (!isPermanent(failure)) timer = setTimeout(() => setPolls(polls + 1), RETRY_MS);
      },
    );
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [api, polls, seat, rightView, settled]);

  return { game, error, accept };
}
