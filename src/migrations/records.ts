// Games, events and receipts are many and come to an end by themselves, so an old one is upgraded as it is read.
import type { Counted, Game, Result } from '../core/play/game.js';
import type { StoredEvent } from '../core/store/feed.js';
import type { Receipt } from '../core/store/receipts.js';
import type { StoredRoom } from '../core/store/rooms.js';

/** In format 1 a game had two seats, and its result only a winner. */
function withPlaces<Given extends Partial<Result>>(result: Given): Given {
  if (result.places) return result;
  return { ...result, places: [0, 1].map((seat) => ((result.winner ?? seat) === seat ? 1 : 2)), ratings: [null, null] };
}

function fromFormat1(game: Game): Game {
  const { swapped, ...series } = game.series as Game['series'] & { swapped: boolean };
  // The turn was in the position, or else passed with each move that was not an action.
  const turn = (game.position as { turn?: number }).turn ?? game.moves.filter(({ move }) => move).length % 2;
  return {
    ...game,
    turn: game.status === 'active' ? turn : null,
    left: [],
    result: game.result && withPlaces(game.result),
    series: { ...series, shift: Number(swapped) },
  };
}

/** Parlor 1.0 noted nothing of how a game was counted, and its periods turned in UTC. 1.1 saved such games again as they were. */
function withCounted(game: Game): Game {
  const hasCounted = game.result !== null && (game.unrankedReason === null || game.claimed);
  return hasCounted && !game.counted ? { ...game, counted: { appZone: 'UTC' } } : game;
}

/** Parlor 1.1 had another name for `bannedSeats`. */
function withBannedSeats(game: Game & { barred?: number[] }): Game {
  if (!game.barred) return game;
  const { barred, ...rest } = game;
  return { ...rest, bannedSeats: barred };
}

/** Up to Parlor 1.1 a game had one winner at most. */
function withWinners<Given extends Partial<Result>>(result: Given): Given {
  return result.winners ? result : { ...result, winners: typeof result.winner === 'number' ? [result.winner] : [] };
}

/** For the same reason, what was over a day's limit was not noted by seat. */
function withLimitsBySeat(game: Game): Game {
  const { overLimit, ...counted } = (game.counted ?? {}) as Counted & { overLimit?: Record<string, unknown> };
  if (!overLimit) return game;
  const scopes = Object.entries(overLimit).map(([scope, boards]) => [scope, { [game.result!.winner!]: boards }]);
  return { ...game, counted: { ...counted, overLimits: Object.fromEntries(scopes) as Counted['overLimits'] } };
}

export function upgradeGame(stored: Game, format: number): Game {
  const game = withLimitsBySeat(withBannedSeats(withCounted(format === 1 ? fromFormat1(stored) : stored)));
  return game.result && !game.result.winners ? { ...game, result: withWinners(game.result) } : game;
}

/** Parlor 1.1 had another name for `stableId`. */
export const upgradeRoom = ({ home, ...room }: StoredRoom & { home?: string }): StoredRoom =>
  home === undefined ? room : { ...room, stableId: home };

/** Up to Parlor 1.1, the note of a chat input began with its `change` under another name. */
export const upgradeReceipt = (receipt: Receipt): Receipt =>
  receipt.note?.startsWith('{"deed":') ? { ...receipt, note: receipt.note.replace('deed', 'change') } : receipt;

/** In format 1 an event was `answered` in its one room. */
export function upgradeEvent({
  answered,
  ...event
}: Omit<StoredEvent, 'id'> & { answered?: true }): Omit<StoredEvent, 'id'> {
  if (answered) event.answeredIn = event.room;
  if (event.result) event.result = withWinners(withPlaces(event.result));
  return event;
}
