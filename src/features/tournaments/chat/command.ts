import type { Schema } from '../../../contract/index.js';
import { hostingOf } from '../../../core/chat/commands/hosting.js';
import { asModerator } from '../../../core/chat/commands/moderator.js';
import { optionsFor, refusingOptions } from '../../../core/chat/commands/options.js';
import { badArgument, isOneOf, readStartArguments, takeGame } from '../../../core/chat/reading/arguments.js';
import type { GamePress } from '../../../core/chat/reading/button-data.js';
import type { Vocabulary } from '../../../core/chat/reading/vocabulary.js';
import { ChatRefusal, noSuchButton, rewording } from '../../../core/chat/refusals.js';
import { displayName } from '../../../core/chat/replies/names.js';
import type { Reply } from '../../../core/chat/replies/reply.js';
import { requireAdmin, requireMember, type ChatRequest } from '../../../core/chat/request.js';
import { fold } from '../../../core/render/messages/messages.js';
import { styled } from '../../../core/render/rich-text.js';
import { zoneOf } from '../../../core/service/rooms/settings.js';
import type { GameModule } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import { takesEntrants } from '../rules/tournament.js';
import {
  cancelTournament,
  createTournament,
  getTournament,
  joinTournament,
  leaveTournament,
  startTournament,
} from '../service.js';
import { tournamentMessage } from './message.js';
import { readPlan, takeName } from './plan.js';
import { isAtHand, isOn, membersClock, requireFreeRoom, roomTournaments } from './room.js';

type Tournament = Schema<'Tournament'>;

export const TOURNAMENT_STEPS = ['join', 'leave', 'start', 'cancel', 'kick'] as const;
type Step = (typeof TOURNAMENT_STEPS)[number];

const isDuel = ({ turn, seats }: GameModule): boolean => turn !== undefined && seats.min <= 2 && seats.max >= 2;

function exampleFor(vocabulary: Vocabulary): string {
  return `/tournament ${vocabulary.startCommand(vocabulary.catalog.modules.find(isDuel)!.type)} swiss 5+3 in=10m`;
}

const shown = (
  request: ChatRequest,
  held: Tournament,
  change?: { replayed: boolean },
  later: Tournament[] = [],
): Reply => ({
  kind: 'message',
  code: 'tournament',
  draw: () => tournamentMessage(request, request.audience, held, later),
  change,
});

async function create(
  request: ChatRequest,
  module: GameModule,
  words: readonly string[],
  name?: string,
): Promise<Reply> {
  const { service, room, audience, user, isAdmin } = request;
  const { call } = isAdmin ? asModerator(request) : request;
  const { vocabulary } = audience;
  if (!isDuel(module)) throw new ChatRefusal('invalid-request', 'refusal.not-a-duel');
  const zone = await zoneOf(service.store(call.app), room.room, service.timeZone);
  const { plan, others } = readPlan(vocabulary, words, service.now(), zone);
  const { options, clock: asked } = readStartArguments(audience, module, others);
  const isMembers = (!isAdmin && !audience.direct) || undefined;
  const clock = isMembers ? membersClock(request, plan, asked) : asked === undefined ? room.clock : asked;
  await requireFreeRoom(request, plan);
  const body = {
    name,
    ...plan,
    type: module.type as Schema<'GameType'>,
    options: optionsFor(request, module, options).asked,
    clock: clock ?? undefined,
    room: room.room,
    players: [user],
  };
  const answer = await createTournament(service, { ...call, cache: undefined }, body, {
    hosting: hostingOf(request, clock),
    isMembers,
  }).catch(refusingOptions(request, module));
  return shown(request, answer.tournament, answer);
}

/** Until it starts, a member's tournament is in the hands of whoever entered first, as well as an admin's. */
function requireOrganiser({ isAdmin, user, audience }: ChatRequest, { status, players, organiser }: Tournament): void {
  const isMembers = status === 'open' && (organiser === 'member' || audience.direct);
  if (isAdmin || (isMembers && players[0]?.id === user.id)) return;
  throw new ChatRefusal('forbidden', isMembers ? 'refusal.organiser-only' : 'refusal.admins-only');
}

export async function takeStep(request: ChatRequest, tournament: Tournament, step: Step, rest = ''): Promise<Reply> {
  const { service, user, audience, room, isPress } = request;
  const { id } = tournament;
  const moderates = request.isAdmin && step !== 'join' && step !== 'leave';
  const call = { ...(moderates ? asModerator(request) : request).call, cache: undefined };
  if (tournament.room !== room.room) throw new Refusal('not-found', 'The tournament is in another room.');
  if (!isOn(tournament) || (tournament.status !== 'open' && step === 'start')) {
    throw new Refusal('tournament-closed', 'The tournament has started or ended.');
  }
  // The button is from before the start, when leaving cost nothing.
  if (isPress && step === 'leave' && tournament.status !== 'open')
    throw new ChatRefusal('tournament-closed', 'refusal.leave-by-command');
  if (step === 'start' || step === 'cancel') requireOrganiser(request, tournament);
  if (step === 'kick') requireAdmin(request);
  const member = step === 'kick' ? requireMember(request, rest) : user;
  const answer = await {
    join: () => joinTournament(service, call, id, user).catch(rewording('limit-reached', 'refusal.tournament-full')),
    leave: () =>
      leaveTournament(service, call, id, { playerId: user.id }).catch(rewording('not-a-player', 'refusal.not-entered')),
    kick: () =>
      leaveTournament(service, call, id, { playerId: member.id }).catch(
        rewording('not-a-player', 'refusal.member-not-entered'),
      ),
    start: () => startTournament(service, call, id),
    cancel: () => cancelTournament(service, call, id),
  }[step]();
  // A press redraws its own message. A typed word gets one line, or a large entry would flood the room.
  if (isPress) return shown(request, answer.tournament, answer);
  const values = { name: styled(displayName(member), 'bold'), count: answer.tournament.players.length };
  return {
    kind: 'text',
    code: 'tournament',
    text: audience.speaker.say(`tournament.said.${step}`, values),
    change: answer,
  };
}

/** The first that the step can be taken in. */
function meantBy({ user }: ChatRequest, all: readonly Tournament[], step: string | undefined): Tournament | undefined {
  const fits = (each: Tournament): boolean => {
    const isIn = each.players.some(({ id, left }) => id === user.id && !left);
    return step === 'join'
      ? takesEntrants(each)
      : step === 'leave'
        ? isOn(each) && isIn
        : step !== 'start' || each.status === 'open';
  };
  return all.find(fits) ?? all[0];
}

export async function tournament(request: ChatRequest, typed: string): Promise<Reply> {
  const { service, audience, isRepeat } = request;
  const { vocabulary, speaker } = audience;
  const { name, rest } = takeName(typed);
  const { type, words } = takeGame(vocabulary, rest);
  const step = words[0] && vocabulary.keyword(words[0]);
  const isStep = isOneOf(TOURNAMENT_STEPS, step);
  if (type && !isStep && !isRepeat) return create(request, service.catalog.get(type), words, name);
  if (!type && words[0] && !isStep) throw badArgument(words[0], exampleFor(vocabulary));

  const all = await roomTournaments(request);
  const current = meantBy(
    request,
    all.filter((each) => name === undefined || fold(each.name ?? '') === fold(name)),
    step,
  );
  const howTo = { example: exampleFor(vocabulary) };
  if (!current && isStep) throw new ChatRefusal('not-found', 'tournament.none', howTo);
  if (!current || (current.status === 'cancelled' && !isStep))
    return { kind: 'text', code: 'tournament', text: speaker.say('tournament.none', howTo) };
  if (isStep && !isRepeat) return takeStep(request, current, step, rest);
  return shown(
    request,
    current,
    undefined,
    all.filter((each) => each !== current && isOn(each)),
  );
}

export async function pressInTournament(request: ChatRequest, { id, name }: GamePress): Promise<Reply> {
  if (!isOneOf(TOURNAMENT_STEPS, name)) throw noSuchButton();
  if (request.isRepeat) return tournament(request, '');
  return takeStep(request, await getTournament(request.service, request.call, id), name);
}

export async function joinOpenTournament(request: ChatRequest): Promise<Reply | undefined> {
  // A seat that was taken has its own receipt, so this repeat entered a tournament.
  if (request.isRepeat) return request.roomGame ? undefined : tournament(request, '');
  // The room's own game is more likely meant than a tournament that is days away.
  const all = await roomTournaments(request);
  const held = all.find(
    (each) => takesEntrants(each) && (!request.roomGame || isAtHand(each.startsAt, request.service.now())),
  );
  if (!held && !request.roomGame && all.some(({ status }) => status === 'running'))
    throw new ChatRefusal('tournament-closed', 'refusal.too-late-to-join');
  return held && takeStep(request, held, 'join');
}

/** Leaving one that has begun forfeits games, so that takes the full command. */
export async function leaveOpenTournament(request: ChatRequest): Promise<Reply | undefined> {
  if (request.isRepeat) return tournament(request, '');
  const held = (await roomTournaments(request)).find(
    (each) => isOn(each) && each.players.some(({ id, left }) => id === request.user.id && !left),
  );
  if (held?.status === 'running') throw new ChatRefusal('tournament-closed', 'refusal.leave-by-command');
  return held && takeStep(request, held, 'leave');
}
