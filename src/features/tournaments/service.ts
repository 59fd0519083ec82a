import type { operations, Schema } from '../../contract/index.js';
import { readClock } from '../../core/play/clock.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { makeCursor, parseCursor } from '../../core/service/cursor.js';
import { checkTwoPlayerGame } from '../../core/service/games/duel.js';
import { newId } from '../../core/service/games/new-game.js';
import { PageBudget } from '../../core/service/page-budget.js';
import { ladderOf, requireGamesOn, zoneOf } from '../../core/service/rooms/settings.js';
import { requireOwnCommunity } from '../../core/service/tokens/admin-tokens.js';
import { ownPerson, requireOwnRoom, requireSelf } from '../../core/service/tokens/seating.js';
import { transact } from '../../core/service/transact.js';
import { idOfEntry, readList } from '../../core/store/lists.js';
import { planKnown } from '../../core/store/players.js';
import type { Transaction } from '../../core/store/transaction.js';
import { isCooperative } from '../../games/places.js';
import { invalidField, Refusal } from '../../games/refusal.js';
import { planKeepOut, requireNotKeptOut } from '../blocks/index.js';
import { requireAllowedOptions } from '../denied-words/index.js';
import { planLog, requireNotBanned } from '../moderation/index.js';
import { planCancel, planLeave, planOpen, planStart } from './progress.js';
import { anchorOf } from './rules/calendar.js';
import { readStartTime } from './rules/start-time.js';
import {
  isOver,
  MOST_ENTRANTS,
  takesEntrants,
  withdrawalOf,
  type Entrant,
  type Tournament,
} from './rules/tournament.js';
import { bytesOf, viewOfTournament } from './rules/view.js';
import { planTournament, readTournament, tournamentList } from './store.js';

export type TournamentQuery = NonNullable<operations['listTournaments']['parameters']['query']>;

export interface TournamentAnswer {
  tournament: Schema<'Tournament'>;
  replayed: boolean;
}

const MAX_SCANNED = 200;

/** A player's token sees the tournaments that they are in, those of its room, and those of no room. */
function isVisible({ token }: Call, { room, entrants }: Tournament): boolean {
  return (
    token?.kind !== 'player' || room === null || room === token.room || entrants.some(({ id }) => id === token.playerId)
  );
}

function visible(call: Call, tournament: Tournament | null): Tournament {
  if (!tournament)
    throw new Refusal(
      'not-found',
      'There is no such tournament. Check its id; finished ones are removed after a while.',
    );
  if (!isVisible(call, tournament)) requireOwnRoom(call, tournament.room);
  return tournament;
}

const closedTo = (action: string, { status }: Tournament): Refusal =>
  new Refusal('tournament-closed', `The tournament is ${status}, so it is too late to ${action}.`);

/** The app's own calls run tournaments in the ordinary way, so only an admin's are logged. */
async function planModeration(
  tx: Transaction,
  call: Call,
  { id, name, room }: Tournament,
  action: Schema<'ModerationAction'>,
  playerId?: string,
): Promise<void> {
  if (call.moderator ?? call.admin) await planLog(tx, call, { action, room, playerId, detail: name ?? id });
}

async function admit(
  tx: Transaction,
  { format, room }: Tournament,
  count: number,
  newcomers: readonly Entrant[],
): Promise<void> {
  const limit = MOST_ENTRANTS[format];
  if (count > limit)
    throw new Refusal('limit-reached', `A ${format} tournament has at most ${limit} players.`, { limit });
  await Promise.all(newcomers.map(({ id }) => requireNotBanned(tx, id!, room)));
  for (const { id, name } of newcomers) planKnown(tx, id!, name);
}

export async function createTournament(
  context: Context,
  call: Call,
  request: Schema<'CreateTournament'>,
  { hosting = null, isMembers }: Partial<Pick<Tournament, 'hosting' | 'isMembers'>> = {},
): Promise<TournamentAnswer> {
  const { type, format, room = null, rounds: roundCount = null, players = [], name, repeat } = request;
  const { module, options } = await checkTwoPlayerGame(context, call, type, request.options);
  if (isCooperative(module.teams?.(options, 2)))
    throw invalidField('/type', 'must be a game that two play against each other.');
  if (roundCount !== null && format !== 'swiss') throw invalidField('/rounds', 'goes only with "format": "swiss".');
  if (players.length > MOST_ENTRANTS[format])
    throw invalidField('/players', `must not have more than ${MOST_ENTRANTS[format]} items in a ${format}.`);
  const twice = players.findIndex(({ id }, index) => players.findIndex((other) => other.id === id) < index);
  if (twice >= 0) throw invalidField(`/players/${twice}/id`, 'is in the list twice.');

  const id = newId('t');
  return changeTournament(context, call, id, async (tx) => {
    const [zone, ladder] = await Promise.all([
      zoneOf(tx, room, context.timeZone),
      room === null ? undefined : ladderOf(tx, room),
      requireAllowedOptions(tx, module, options, room),
      requireGamesOn(tx, room),
    ]);
    const startsAt = request.startsAt === undefined ? null : readStartTime(request.startsAt, tx.now());
    const plannedAt = startsAt ?? tx.now();
    const tournament: Tournament = {
      ...{ id, type, format, options, name, room, ladder, hosting, isMembers, roundCount, startsAt },
      ...(repeat && {
        repeat: { every: repeat, anchor: anchorOf(plannedAt, zone), unplayed: 0 },
        plannedAt,
        askedRounds: request.rounds,
      }),
      clock: readClock(request.clock),
      status: 'open',
      entrants: players.map((player) => ({ ...player, origin: call.origin })),
      rounds: [],

      createdAt: tx.clock.exact(),
      finishedAt: null,
    };
    await admit(tx, tournament, players.length, players);
    planOpen(context, tx, tournament, call.origin?.room);
    await planModeration(tx, call, tournament, 'open-tournament');
  });
}

export async function joinTournament(
  context: Context,
  call: Call,
  id: string,
  request: Schema<'Newcomer'>,
): Promise<TournamentAnswer> {
  const entrant = { ...ownPerson(call, request), origin: call.origin };
  return changeTournament(context, call, id, async (tx, stored) => {
    const tournament = visible(call, stored);
    const held = tournament.entrants.find((each) => each.id === entrant.id);
    if (!takesEntrants(tournament) || (held && withdrawalOf(held))) throw closedTo('join', tournament);
    if (held) return;
    await requireNotKeptOut(tx, id, entrant.id);
    const entrants = [...tournament.entrants, entrant];
    await admit(tx, tournament, entrants.length, [entrant]);
    planTournament(tx, tournament, { ...tournament, entrants });
  });
}

export async function leaveTournament(
  context: Context,
  call: Call,
  id: string,
  request: Schema<'Leaver'>,
): Promise<TournamentAnswer> {
  const playerId = ownPerson(call, { id: request.playerId }, '/playerId').id;
  return changeTournament(context, call, id, async (tx, stored) => {
    const tournament = visible(call, stored);
    if (isOver(tournament)) throw closedTo('leave', tournament);
    if (!tournament.entrants.some((each) => each.id === playerId))
      throw new Refusal('not-a-player', 'That player is not in the tournament.');
    if (call.moderator ?? call.admin)
      planKeepOut(tx, id, playerId, Math.max(0, (tournament.startsAt ?? 0) - tx.now()) + context.limits.idleMs);
    await planModeration(tx, call, tournament, 'withdraw', playerId);
    return planLeave(context, tx, tournament, playerId);
  });
}

export function startTournament(context: Context, call: Call, id: string): Promise<TournamentAnswer> {
  return changeTournament(context, call, id, async (tx, stored) => {
    const tournament = visible(call, stored);
    if (tournament.status !== 'open') throw closedTo('start it', tournament);
    if (tournament.entrants.length < 2)
      throw new Refusal('too-few-players', 'A tournament needs two players. Have more join first.');
    await planModeration(tx, call, tournament, 'start-tournament');
    return planStart(context, tx, tournament, call.origin?.room);
  });
}

export function cancelTournament(context: Context, call: Call, id: string): Promise<TournamentAnswer> {
  return changeTournament(context, call, id, async (tx, stored) => {
    const tournament = visible(call, stored);
    if (tournament.status === 'finished') throw closedTo('cancel it', tournament);
    if (tournament.status === 'cancelled') return;
    await planModeration(tx, call, tournament, 'cancel-tournament');
    await planCancel(context, tx, tournament, call.origin?.room);
  });
}

export async function getTournament(context: Context, call: Call, id: string): Promise<Schema<'Tournament'>> {
  return viewOfTournament(visible(call, await readTournament(context.store(call.app), id)));
}

export async function listTournaments(
  context: Context,
  call: Call,
  { playerId, room, community = false, status, limit = 20, cursor }: TournamentQuery,
): Promise<Schema<'TournamentList'>> {
  if (playerId !== undefined) requireSelf(call, playerId);
  requireOwnRoom(call, room);
  const store = context.store(call.app);
  const ladder = community && room !== undefined ? await ladderOf(store, room) : undefined;
  const place = ladder !== undefined ? { ladder } : room !== undefined ? { room } : 'all';
  const list = tournamentList(store.keys, playerId === undefined ? place : { playerId });
  let after = cursor === undefined ? undefined : parseCursor(cursor, /^(\w{11}t_\w+)$/)[0];
  const entries = await readList(store, list, after, MAX_SCANNED);
  const tournaments: Schema<'Tournament'>[] = [];
  const budget = new PageBudget();
  // One at a time, since each may be large.
  for (const entry of entries) {
    const found = await readTournament(store, idOfEntry(entry));
    if (
      found &&
      isVisible(call, found) &&
      (ladder === undefined ? (room ?? found.room) === found.room : ladder === found.ladder) &&
      (status ?? found.status) === found.status
    ) {
      const view = viewOfTournament(found);
      if (tournaments.length === limit || !budget.spend(bytesOf(view)))
        return { tournaments, nextCursor: makeCursor(after!) };
      tournaments.push(view);
    }
    after = entry;
  }
  return { tournaments, nextCursor: entries.length < MAX_SCANNED ? null : makeCursor(after!) };
}

function changeTournament(
  context: Context,
  call: Call,
  id: string,
  decide: (tx: Transaction, stored: Tournament | null) => Promise<void>,
): Promise<TournamentAnswer> {
  const answer = async (tx: Transaction, about: string, replayed: boolean): Promise<TournamentAnswer> => ({
    // As the app: `decide` has admitted the caller, who may since have left.
    tournament: viewOfTournament(visible({ app: call.app }, await readTournament(tx, about))),
    replayed,
  });
  return transact<TournamentAnswer, Tournament | null>(context, call, {
    queue: id,
    load: (tx) => readTournament(tx, id),
    replay: ({ value }, _stored, tx) => answer(tx, value as string, true),
    async decide(tx, stored) {
      if (stored) await requireOwnCommunity(tx, call, stored.room);
      await decide(tx, stored);
      return { result: await answer(tx, id, false), receipt: { value: id } };
    },
  });
}
