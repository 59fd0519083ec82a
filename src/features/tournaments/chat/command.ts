import type { Schema } from '../../../contract/index.js';
import { hostingOf } from '../../../core/chat/commands/hosting.js';
import { optionsFor, refusingOptions } from '../../../core/chat/commands/options.js';
import {
  badArgument,
  isOneOf,
  readNumber,
  readStartArguments,
  splitSetting,
  takeGame,
} from '../../../core/chat/reading/arguments.js';
import type { GamePress } from '../../../core/chat/reading/button-data.js';
import { readDuration } from '../../../core/chat/reading/clock.js';
import type { Vocabulary } from '../../../core/chat/reading/vocabulary.js';
import { ChatRefusal, noSuchButton, rewording } from '../../../core/chat/refusals.js';
import { displayName } from '../../../core/chat/replies/names.js';
import type { Reply } from '../../../core/chat/replies/reply.js';
import type { ChatRequest } from '../../../core/chat/request.js';
import { styled } from '../../../core/render/rich-text.js';
import type { GameModule } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import {
  cancelTournament,
  createTournament,
  getTournament,
  joinTournament,
  leaveTournament,
  listTournaments,
  startTournament,
} from '../service.js';
import { tournamentMessage } from './message.js';

type Tournament = Schema<'Tournament'>;
type Plan = Pick<Schema<'CreateTournament'>, 'format' | 'rounds' | 'startsAt'>;

export const TOURNAMENT_STEPS = ['join', 'leave', 'start', 'cancel'] as const;
type Step = (typeof TOURNAMENT_STEPS)[number];

const FORMATS = ['knockout', 'round-robin', 'swiss'] as const;
const ROUNDS = { name: 'rounds', minimum: 1, maximum: 31 };
const RECENT = 5;

const isOn = ({ status }: Tournament): boolean => status === 'open' || status === 'running';
const isDuel = ({ turn, seats }: GameModule): boolean => turn !== undefined && seats.min <= 2 && seats.max >= 2;

function exampleFor(vocabulary: Vocabulary): string {
  return `/tournament ${vocabulary.startCommand(vocabulary.catalog.modules.find(isDuel)!.type)} swiss 5+3 in=10m`;
}

/** The one that is on, or else the latest. */
export async function roomTournament({ service, call, room }: ChatRequest): Promise<Tournament | undefined> {
  const { tournaments } = await listTournaments(service, call, { room: room.room, limit: RECENT });
  return tournaments.find(isOn) ?? tournaments[0];
}

/** What a word says of the tournament itself. Any other is about its games. */
function readPlanWord(vocabulary: Vocabulary, word: string, now: number): Partial<Plan> | null {
  const { name, value } = splitSetting(word);
  const keyword = vocabulary.keyword(name ?? value);
  if (!name) return isOneOf(FORMATS, keyword) ? { format: keyword } : null;
  if (keyword === 'rounds') return { format: 'swiss', rounds: readNumber({ ...ROUNDS, name }, value) };
  const seconds = keyword === 'in' && readDuration(vocabulary, value);
  return seconds ? { startsAt: new Date(now + seconds * 1000).toISOString() } : null;
}

const shown = (request: ChatRequest, held: Tournament, change?: { replayed: boolean }): Reply => ({
  kind: 'message',
  code: 'tournament',
  draw: () => tournamentMessage(request, request.audience, held),
  change,
});

async function create(request: ChatRequest, module: GameModule, words: readonly string[]): Promise<Reply> {
  const { service, call, room, audience, user } = request;
  const { vocabulary } = audience;
  if (!isDuel(module)) throw new ChatRefusal('invalid-request', 'refusal.not-a-duel');
  const parts = words.map((word) => readPlanWord(vocabulary, word, service.now()));
  const plan = Object.assign({ format: 'knockout' }, ...parts) as Plan;
  const { options, clock = room.clock } = readStartArguments(
    audience,
    module,
    words.filter((_, index) => !parts[index]),
  );
  const current = await roomTournament(request);
  if (current && isOn(current)) throw new ChatRefusal('limit-reached', 'refusal.tournament-on');
  const body = {
    ...plan,
    type: module.type as Schema<'GameType'>,
    options: optionsFor(request, module, options).asked,
    clock: clock ?? undefined,
    room: room.room,
    players: [user],
  };
  const answer = await createTournament(service, { ...call, cache: undefined }, body, hostingOf(request, clock)).catch(
    refusingOptions(request, module),
  );
  return shown(request, answer.tournament, answer);
}

/** Until it starts it is in the hands of whoever entered first, as well as an admin's. */
function requireOrganiser({ isAdmin, user }: ChatRequest, { status, players }: Tournament): void {
  if (isAdmin || (status === 'open' && players[0]?.id === user.id)) return;
  throw new ChatRefusal('forbidden', status === 'open' ? 'refusal.organiser-only' : 'refusal.admins-only');
}

export async function takeStep(request: ChatRequest, tournament: Tournament, step: Step): Promise<Reply> {
  const { service, user, audience, room, isPress } = request;
  const { id } = tournament;
  const call = { ...request.call, cache: undefined };
  if (tournament.room !== room.room) throw new Refusal('not-found', 'The tournament is in another room.');
  if (!isOn(tournament) || (tournament.status !== 'open' && (step === 'join' || step === 'start'))) {
    throw new Refusal('tournament-closed', 'The tournament has started or ended.');
  }
  // The button is from before the start, when leaving cost nothing.
  if (isPress && step === 'leave' && tournament.status !== 'open')
    throw new ChatRefusal('tournament-closed', 'refusal.leave-by-command');
  if (step === 'start' || step === 'cancel') requireOrganiser(request, tournament);
  const answer = await {
    join: () => joinTournament(service, call, id, user).catch(rewording('limit-reached', 'refusal.tournament-full')),
    leave: () =>
      leaveTournament(service, call, id, { playerId: user.id }).catch(rewording('not-a-player', 'refusal.not-entered')),
    start: () => startTournament(service, call, id),
    cancel: () => cancelTournament(service, call, id),
  }[step]();
  // A press redraws its own message. A typed word gets one line, or a large entry would flood the room.
  if (isPress) return shown(request, answer.tournament, answer);
  const values = { name: styled(displayName(user), 'bold'), count: answer.tournament.players.length };
  return {
    kind: 'text',
    code: 'tournament',
    text: audience.speaker.say(`tournament.said.${step}`, values),
    change: answer,
  };
}

export async function tournament(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, audience, isRepeat } = request;
  const { vocabulary, speaker } = audience;
  const { type, words } = takeGame(vocabulary, rest);
  if (type && !isRepeat) return create(request, service.catalog.get(type), words);

  const step = type ? undefined : words[0] && vocabulary.keyword(words[0]);
  if (!type && words[0] && !isOneOf(TOURNAMENT_STEPS, step)) throw badArgument(words[0], exampleFor(vocabulary));
  const current = await roomTournament(request);
  const howTo = { example: exampleFor(vocabulary) };
  if (!current && step) throw new ChatRefusal('not-found', 'tournament.none', howTo);
  if (!current || (current.status === 'cancelled' && !step))
    return { kind: 'text', code: 'tournament', text: speaker.say('tournament.none', howTo) };
  return isOneOf(TOURNAMENT_STEPS, step) && !isRepeat ? takeStep(request, current, step) : shown(request, current);
}

export async function pressInTournament(request: ChatRequest, { id, name }: GamePress): Promise<Reply> {
  if (!isOneOf(TOURNAMENT_STEPS, name)) throw noSuchButton();
  if (request.isRepeat) return tournament(request, '');
  return takeStep(request, await getTournament(request.service, request.call, id), name);
}

export async function joinOpenTournament(request: ChatRequest): Promise<Reply | undefined> {
  // A seat that was taken has its own receipt, so this repeat entered a tournament.
  if (request.isRepeat) return request.roomGame ? undefined : tournament(request, '');
  const held = await roomTournament(request);
  return held?.status === 'open' ? takeStep(request, held, 'join') : undefined;
}
