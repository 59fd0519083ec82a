import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Schema } from '../../contract/index.js';
import { ModuleFault } from '../../games/module-fault.js';
import { isCallersFault } from '../../games/refusal.js';
import { expel, forceAbort } from '../../play/endings.js';
import type { Game, Step } from '../../play/game.js';
import { rankingKey } from '../../play/options.js';
import { NEWCOMER } from '../../play/rating.js';
import { needsGame, nextRound, roundCountOf, walkover } from '../../play/tournaments/pairing.js';
import { isOver, type Pairing, type Tournament } from '../../play/tournaments/tournament.js';
import { cancelDue, scheduleDue } from '../../store/due.js';
import { planEvent } from '../../store/feed.js';
import { readGame } from '../../store/games.js';
import { readAppRating } from '../../store/leaderboards.js';
import { planForgetIfUnused } from '../../store/players.js';
import { planTournament, readTournament } from '../../store/tournaments.js';
import type { Transaction } from '../../store/transaction.js';
import { type Context, playContextOf } from '../context.js';
import { newGame, setupOf } from '../games/new-game.js';
import { saveStep } from '../games/save-step.js';
import { isBanned } from '../moderation/bans.js';
import { putOffUnplayable } from '../modules/unplayable.js';
import { transact } from '../transact.js';

const GAMES_BETWEEN_PAUSES = 8;

export function planTournamentEvent(
  tx: Transaction,
  { id, room, rounds }: Tournament,
  type: Schema<'EventType'>,
  answeredIn?: string,
): void {
  planEvent(tx, { type, tournamentId: id, room: room ?? undefined, round: rounds.length || undefined, answeredIn });
}

function closed(
  tx: Transaction,
  tournament: Tournament,
  status: 'finished' | 'cancelled',
  answeredIn?: string,
): Tournament {
  planTournamentEvent(tx, tournament, `tournament.${status}`, answeredIn);
  scheduleDue(tx, 'tournament', tournament.id, tx.now() + tx.store.limits.retentionMs);
  return { ...tournament, status, finishedAt: tx.now() };
}

/** Changes each game that is being played. The tournament must be saved first, since a game that ends reads it. */
async function changeGames(
  context: Context,
  tx: Transaction,
  pairings: readonly Pairing[],
  change: (game: Game) => Step,
): Promise<void> {
  const games = await Promise.all(pairings.flatMap(({ gameIds }) => gameIds.slice(-1)).map((id) => readGame(tx, id)));
  for (const game of games)
    if (game?.status === 'active') await saveStep(context, tx, { app: tx.keys.app }, game, change(game));
}

export async function planCancel(
  context: Context,
  tx: Transaction,
  tournament: Tournament,
  answeredIn?: string,
): Promise<void> {
  planTournament(tx, tournament, closed(tx, tournament, 'cancelled', answeredIn));
  await changeGames(context, tx, tournament.rounds.at(-1) ?? [], (game) =>
    forceAbort(game, playContextOf(context, tx)),
  );
}

/** Before the start they are struck off. After it they forfeit the game that they are playing, and any to come. */
export async function planLeave(
  context: Context,
  tx: Transaction,
  tournament: Tournament,
  playerId: string,
  { erase = false } = {},
): Promise<void> {
  const seed = tournament.entrants.findIndex(({ id }) => id === playerId);
  if (seed < 0) return;
  const { entrants, status } = tournament;
  const kept = { ...(erase ? {} : entrants[seed]), left: status === 'running' ? true : entrants[seed]!.left } as const;
  planTournament(tx, tournament, {
    ...tournament,
    entrants: status === 'open' ? entrants.toSpliced(seed, 1) : entrants.with(seed, kept),
  });
  if (status !== 'running') return;
  const own = tournament.rounds.at(-1)!.filter(({ pair }) => pair.includes(seed));
  await changeGames(context, tx, own, (game) => {
    const side = own[0]!.pair.indexOf(seed);
    return expel(game, own[0]!.gameIds.length > 1 ? 1 - side : side, playContextOf(context, tx));
  });
}

async function withoutBanned(tx: Transaction, tournament: Tournament): Promise<Tournament> {
  const { entrants, room } = tournament;
  const banned = await Promise.all(
    entrants.map(async ({ id, left, origin }) => id !== undefined && !left && isBanned(tx, id, origin?.room ?? room)),
  );
  return {
    ...tournament,
    entrants: entrants.map((entrant, seed) => (banned[seed] ? { ...entrant, left: true } : entrant)),
  };
}

async function withGame(context: Context, tx: Transaction, tournament: Tournament, pairing: Pairing): Promise<Pairing> {
  const { id, type, options, clock, room, hosting, entrants } = tournament;
  const points = walkover(tournament, pairing.pair);
  if (points) return { ...pairing, awaitsReplay: undefined, points };
  const seated = (pairing.awaitsReplay ? pairing.pair.toReversed() : pairing.pair).map((seed) => entrants[seed!]!);
  const setup = await setupOf(tx, { clock: clock ?? undefined, room: room ?? undefined, allowUndo: false }, hosting);
  const players = seated.map((entrant) => ({ id: entrant.id, name: entrant.name }));
  const origins = hosting ? seated.map(({ origin = null }) => origin) : undefined;
  const step = await newGame(context, tx, { type, options, players, origins, setup: { ...setup, tournamentId: id } });
  const game = await saveStep(context, tx, { app: tx.keys.app }, null, step);
  return { ...pairing, awaitsReplay: undefined, gameIds: [...pairing.gameIds, game.id] };
}

/** Makes the games that are wanted, and goes on to the next round, or the end, for as long as there are none. */
async function advanced(context: Context, tx: Transaction, given: Tournament): Promise<Tournament> {
  let tournament = await withoutBanned(tx, given);
  for (;;) {
    const round = [...(tournament.rounds.at(-1) ?? [])];
    for (const [index, pairing] of round.entries()) {
      if (!needsGame(pairing)) continue;
      if (index % GAMES_BETWEEN_PAUSES === 0) await nextTurn();
      round[index] = await withGame(context, tx, tournament, pairing);
    }
    if (round.length > 0) tournament = { ...tournament, rounds: tournament.rounds.with(-1, round) };
    if (round.some(({ points }) => !points)) return tournament;
    const next = nextRound(tournament);
    if (!next) return closed(tx, tournament, 'finished');
    tournament = { ...tournament, rounds: [...tournament.rounds, next] };
    if (next.some(needsGame)) planTournamentEvent(tx, tournament, 'tournament.round');
  }
}

/** Seeds go by rating, and among equals by who came first. */
export async function planStart(
  context: Context,
  tx: Transaction,
  tournament: Tournament,
  answeredIn?: string,
): Promise<void> {
  const { type, options, entrants } = tournament;
  const rules = rankingKey(context.catalog.get(type), options);
  const rated = await Promise.all(
    entrants.map(async (entrant) => ({
      entrant,
      ...((await readAppRating(tx.store, type, rules, entrant.id!)) ?? NEWCOMER),
    })),
  );
  const seeded = rated.sort((one, other) => other.rating - one.rating).map(({ entrant }) => entrant);
  cancelDue(tx, 'tournament', tournament.id);
  planTournamentEvent(tx, tournament, 'tournament.started', answeredIn);
  const started = {
    ...tournament,
    status: 'running',
    entrants: seeded,
    roundCount: roundCountOf(tournament),
    startsAt: tx.now(),
  } as const;
  planTournament(tx, tournament, await advanced(context, tx, started));
}

/** When one that is open starts, or is given up. */
export const openUntil = ({ limits }: Context, { startsAt, createdAt }: Tournament): number =>
  startsAt ?? Math.floor(createdAt) + limits.idleMs;

async function attend(context: Context, tx: Transaction, id: string, tournament: Tournament | null): Promise<void> {
  if (!tournament) return cancelDue(tx, 'tournament', id);
  const dueAt = isOver(tournament)
    ? tournament.finishedAt! + tx.store.limits.retentionMs
    : tournament.status === 'open'
      ? openUntil(context, tournament)
      : 0;
  if (dueAt > tx.now()) return scheduleDue(tx, 'tournament', id, dueAt);
  if (isOver(tournament)) {
    planTournament(tx, tournament, null);
    for (const entrant of tournament.entrants) if (entrant.id !== undefined) planForgetIfUnused(tx, entrant.id);
    return;
  }
  if (!context.catalog.canPlay(tournament)) return putOffUnplayable(tx, 'tournament', id);
  if (tournament.status === 'open') {
    const canStart = tournament.startsAt !== null && tournament.entrants.length >= 2;
    return canStart ? planStart(context, tx, tournament) : planCancel(context, tx, tournament);
  }
  cancelDue(tx, 'tournament', id);
  planTournament(tx, tournament, await advanced(context, tx, tournament));
}

export async function attendToTournament(context: Context, app: string, id: string): Promise<void> {
  const run = (decide: (tx: Transaction, tournament: Tournament | null) => Promise<void>): Promise<unknown> =>
    transact<unknown, Tournament | null>(
      context,
      { app },
      {
        queue: id,
        load: (tx) => readTournament(tx, id),
        decide: async (tx, tournament) => ({ result: await decide(tx, tournament) }),
      },
    );
  try {
    await run((tx, tournament) => attend(context, tx, id, tournament));
  } catch (error) {
    // Its games cannot be made, as when its module fails, and no later try would do better.
    if (!isCallersFault(error) && !(error instanceof ModuleFault)) throw error;
    context.log.error(
      { tournamentId: id, reason: error.message },
      'A tournament was cancelled because its games cannot be made',
    );
    await run(async (tx, tournament) =>
      tournament && !isOver(tournament) ? planCancel(context, tx, tournament) : undefined,
    );
  }
}
