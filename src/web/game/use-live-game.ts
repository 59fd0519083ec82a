import { useEffect, useRef, useState } from 'preact/hooks';
import { pause } from '../../client/retry.js';
import { connect, problemOf } from '../net/api.js';
import { useConnected } from '../net/connection.js';
import { useMayWait } from '../net/waiting-tabs.js';
import type { Game } from '../types.js';
import { accessTo, type Access, type Credentials } from '../visitor/seating.js';

/** The first waits are short, since time lost to an outage is given back just after it. Proxies give up at 30. */
const WAIT_SECONDS = { first: 2, longest: 25 };
/** Between reads in a tab that may not wait. */
const GLANCE_MS = 3000;
/** Between reads of a game that a crowd changes many times a second. */
const BREATH_MS = 200;

export interface LiveGame {
  game: Game | undefined;
  access: Access;
  /** Why the game cannot be read any more. */
  error: unknown;
  /** Takes in the answer to a command. */
  accept: (game: Game) => void;
}

/** A finished game changes only when somebody elsewhere starts a rematch. */
const canChange = ({ result, rematchId, players }: Game, { seats }: Access): boolean =>
  !result || (rematchId === null && players.some(({ computer }, seat) => !computer && !seats.includes(seat)));

function isPermanent(error: unknown): boolean {
  const status = problemOf(error)?.status ?? 500;
  return status < 500 && status !== 429;
}

/** Follows a game by long polling, and never goes back to an older version. */
export function useLiveGame(id: string, credentials: Credentials): LiveGame {
  const [game, setGame] = useState<Game>();
  const [error, setError] = useState<unknown>();
  const access = accessTo(game, credentials);
  const latest = useRef(credentials);
  latest.current = credentials;
  const connected = useConnected();
  const mayWait = useMayWait();

  async function follow(signal: AbortSignal): Promise<void> {
    const api = connect(access.token);
    let wait: { afterVersion: number; waitSeconds: number } | undefined;
    while (!signal.aborted) {
      try {
        const next = await api.readGame(id, { seat: access.view, ...wait }, signal);
        setGame((shown) => (shown && shown.version > next.version ? shown : next));
        setError(undefined);
        if (!canChange(next, accessTo(next, latest.current))) return;
        const waitSeconds = wait ? Math.min(2 * wait.waitSeconds, WAIT_SECONDS.longest) : WAIT_SECONDS.first;
        if (mayWait) wait = { afterVersion: next.version, waitSeconds };
        if (!mayWait || next.isFree) await pause(mayWait ? BREATH_MS : GLANCE_MS, signal);
      } catch (failure) {
        if (signal.aborted) return;
        setError(failure);
        if (isPermanent(failure)) return;
        await pause(GLANCE_MS, signal);
      }
    }
  }

  // Any change of the connection starts again with a read that does not wait.
  useEffect(() => {
    const abort = new AbortController();
    void follow(abort.signal);
    return () => abort.abort();
  }, [access.token, access.view, connected, mayWait]);

  // The first read says which seat is ours, and only the next is that seat's view.
  const everInView = useRef(false);
  everInView.current ||= game !== undefined && (access.seats.length !== 1 || game.viewer === access.seats[0]);

  return {
    game: everInView.current ? game : undefined,
    access,
    error: game && !isPermanent(error) ? undefined : error,
    accept: (next) => setGame((shown) => (shown && shown.version >= next.version ? shown : next)),
  };
}
