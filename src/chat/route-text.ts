import type { Schema } from '../contract/index.js';
import { rulesOf } from '../games/catalog.js';
import { Refusal } from '../games/refusal.js';
import { SEATS } from '../games/module.js';
import { hasOpenSeat } from '../play/game.js';
import { sceneOf, seatName } from '../render/describe.js';
import { plain } from '../render/rich-text.js';
import { gameButton } from './buttons.js';
import { ChatRefusal } from './chat-refusal.js';
import * as deeds from './deeds.js';
import { help, lookUpWord, notUnderstood, results, rules, top, usedWords } from './look-ups.js';
import { type Command, readBareCommand, type Reading } from './read-text.js';
import { gamesIn, hidesLetters, isInvited, type Outcome, seatOf, type Visit } from './visit.js';
import { fold, keywordNamed } from './vocabulary.js';

type Game = Schema<'Game'>;
export type Intent = Command | { name: 'not-understood' };

const isListGame = (game: Game | null): boolean => game !== null && sceneOf(game).kind === 'lists';

/** `null` for what is none of the bot's business. */
export function intentOf(reading: Reading, { own, direct }: Pick<Visit, 'own' | 'direct'>): Intent | null {
  if (reading.kind === 'command') return reading.command;
  const isForUs = direct || (reading.kind !== 'for-another-bot' && reading.addressed);
  if (reading.kind !== 'bare') return isForUs ? { name: 'not-understood' } : null;

  const { text } = reading;
  const move = { name: 'move', rest: text } as const;
  if (isListGame(own) && ['?', '!'].includes(fold(text))) return move;
  // Answering only those words of a waiting player's talk that fit their hand would give the hand away.
  const isWaitingInSecret = own && !isForUs && own.turn !== own.viewer && hidesLetters(own);
  if (own && !isWaitingInSecret && rulesOf(own.type).looksLikeMove(own, own.viewer!, text)) return move;
  if (!isForUs) return null;
  const command = readBareCommand(text);
  // In the middle of a game, `battle` is an attempt at a word and not a wish for another game.
  if (own) return command && command.name !== 'start' ? command : move;
  return command ?? { name: 'not-understood' };
}

const waitingFor = (visit: Visit): Promise<Game[]> => gamesIn(visit, { status: 'waiting', playerId: visit.user.id });

async function ownGame(visit: Visit): Promise<Game> {
  if (visit.own) return visit.own;
  if ((await waitingFor(visit)).length > 0) throw new Refusal('game-not-started', 'The seat is still open.');
  throw new ChatRefusal('not-a-player', 'refusal.no-game');
}

function moveOrSign(visit: Visit, game: Game, text: string): Outcome | Promise<Outcome> {
  const scene = sceneOf(game);
  if (scene.kind === 'lists' && fold(text) === '?') return usedWords(visit, game, scene);
  if (scene.kind === 'lists' && fold(text) === '!') return deeds.resign(visit, game);
  return deeds.move(visit, game, text);
}

/** A challenge to the sender first, then the seat that has been open longest. `opponent` narrows it to their games. */
async function joinAny(visit: Visit): Promise<Outcome> {
  const { user, opponent } = visit;
  const waiting = await gamesIn(visit, { status: 'waiting', playerId: opponent?.id });
  const isOpenToUser = (game: Game): boolean =>
    seatOf(game, user.id) === undefined && game.players.every((player) => !player.reservedFor);
  const candidates = [...waiting.filter((game) => isInvited(game, user.id)), ...waiting.filter(isOpenToUser).reverse()];
  const last = candidates.pop() ?? waiting[0];
  if (!last) throw new ChatRefusal('seat-taken', 'refusal.no-seat');
  for (const game of candidates) {
    try {
      return await deeds.join(visit, game);
    } catch (error) {
      // Its maker has begun another game, or somebody was quicker.
      if (!(error instanceof Refusal) || !['already-playing', 'seat-taken', 'game-over'].includes(error.code))
        throw error;
    }
  }
  return deeds.join(visit, last);
}

async function declineAny(visit: Visit): Promise<Outcome> {
  if (visit.own?.offer) return deeds.decline(visit, visit.own);
  const waiting = await waitingFor(visit);
  const game = waiting.find((each) => isInvited(each, visit.user.id)) ?? waiting[0];
  if (!game) throw new ChatRefusal('not-found', 'refusal.no-offer');
  return deeds.decline(visit, game);
}

async function unfinished(visit: Visit, playerId?: string): Promise<Game[]> {
  const statuses = ['active', 'waiting'] as const;
  return (await Promise.all(statuses.map((status) => gamesIn(visit, { status, playerId })))).flat();
}

async function abortAny(visit: Visit): Promise<Outcome> {
  const { isAdmin, opponent, user, speaker, platform } = visit;
  const [game] = await unfinished(visit, isAdmin && opponent ? opponent.id : user.id);
  if (game) return deeds.abort(visit, game);
  if (!isAdmin) throw new ChatRefusal('not-a-player', 'refusal.no-game');
  const games = opponent ? [] : await unfinished(visit);
  if (games.length === 0) throw new ChatRefusal('not-found', 'refusal.nothing-to-show');
  if (games.length === 1) return deeds.abort(visit, games[0]!);
  const buttons = games.slice(0, platform.buttonRows).map((each) => {
    const names = SEATS.map((seat) => plain(seatName(each, seat, speaker)));
    return [gameButton(each, `${speaker.game(each.type).name}: ${names.join(' – ')}`, 'abort')];
  });
  return { kind: 'text', code: 'choose-game', text: speaker.say('chat.whichGame'), buttons };
}

async function rematchLatest(visit: Visit): Promise<Outcome> {
  const recent = await gamesIn(visit, { playerId: visit.user.id, limit: 10 });
  // A challenge that nobody took is not a game to play again.
  const game = visit.own ?? recent.find((each) => !hasOpenSeat(each));
  if (!game) throw new ChatRefusal('not-a-player', 'refusal.no-game');
  return deeds.rematch(visit, game);
}

/** The game of the member named, or the sender's, or else whatever the room is playing or played last. */
async function showBoard(visit: Visit): Promise<Outcome> {
  const { opponent, own, user } = visit;
  const game =
    (opponent ? null : own) ??
    (await unfinished(visit, (opponent ?? user).id))[0] ??
    (await gamesIn(visit, { status: 'active', limit: 1 }))[0] ??
    (await gamesIn(visit, { limit: 1 }))[0];
  if (!game) throw new ChatRefusal('not-found', 'refusal.nothing-to-show');
  return { kind: 'board', game };
}

/** Text is routed by its sender. */
export async function routeText(visit: Visit, intent: Intent): Promise<Outcome> {
  switch (intent.name) {
    case 'start':
      return deeds.start(visit, intent.type, intent.rest);
    case 'move':
      return moveOrSign(visit, await ownGame(visit), intent.rest);
    case 'shuffle':
    case 'hint':
    case 'resign':
      return deeds[intent.name](visit, await ownGame(visit));
    case 'undo':
    case 'draw': {
      const game = await ownGame(visit);
      if (keywordNamed(intent.rest) !== 'no') return deeds.offer(visit, game, intent.name);
      return deeds.decline(visit, game);
    }
    case 'accept':
      return visit.own ? deeds.accept(visit, visit.own) : joinAny(visit);
    case 'join':
      return joinAny(visit);
    case 'decline':
      return declineAny(visit);
    case 'abort':
      return abortAny(visit);
    case 'rematch':
      return rematchLatest(visit);
    case 'board':
      return showBoard(visit);
    case 'letters':
      return { kind: 'letters', game: await ownGame(visit) };
    case 'top':
      return top(visit, intent.rest);
    case 'me':
      return results(visit);
    case 'word':
      return lookUpWord(visit, intent.rest);
    case 'rules':
      return rules(visit, intent.rest);
    case 'help':
      return help(visit);
    case 'not-understood':
      return notUnderstood(visit);
  }
}
