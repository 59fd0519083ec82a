import { isRemark } from '../../../games/words/remarks.js';
import { languageOf, moveName } from '../../render/describe.js';
import { fold } from '../../render/messages/index.js';
import { hasWordLists, slotCountOf, type ChatGame } from '../chat-game.js';
import { ChatRefusal } from '../refusals.js';
import { gamesAtHand, type ChatRequest } from '../request.js';
import { readStartArguments } from './arguments.js';
import { inOtherLayout } from './keyboard-layout.js';
import { readSentence } from './sentence.js';
import { commandMeant } from './slips.js';
import { readBareCommand, type Command, type Reading } from './text.js';

export type Intent =
  | Command
  /** Text with no command, which could be a move in each of `games`. */
  | { name: 'bare-move'; games: ChatGame[]; text: string }
  | { name: 'mistyped-move' | 'doubtful-move'; game: ChatGame; meant: string }
  | { name: 'used-words' | 'give-up' | 'late-move'; game: ChatGame }
  /** `meant` is the command in another layout, and `slipFor` the command and its words with a slip mended. */
  | { name: 'not-understood'; meant?: string; slipFor?: string };

/** For so long after a player's time has run out, what looks like a move is taken for one that came too late. */
const LATE_MOVE_MS = 120_000;
const SHORTEST_MISTYPED_WORD = 3;

const isOneWord = (text: string): boolean => /^\S+$/.test(text);

/** The move that the same keys give in another layout, if what was typed means nothing as it stands. */
export function moveInOtherLayout({ service, user }: ChatRequest, game: ChatGame, typed: string): string | null {
  const { dictionaries } = service;
  const meant = inOtherLayout(typed);
  if (!isOneWord(typed) || meant === typed.toLowerCase() || !game.awaitsMoveOf(user.id)) return null;
  const own = game.knownTo(user.id);
  const dictionary = dictionaries[languageOf(own) ?? ''];
  const fits = (text: string): boolean => game.looksLikeMove(user.id, text, dictionaries);
  if (!dictionary) return meant.length > 1 && fits(meant) && !fits(typed) ? meant : null;
  if (meant.length < SHORTEST_MISTYPED_WORD || !dictionary.lookUp(meant).accepted) return null;
  if (Object.values(dictionaries).some((each) => each.lookUp(typed).accepted)) return null;
  // Whether it fits a hidden hand is not for the room to learn.
  const canTell = game.module?.looksLikeMove && !game.hasSecrets;
  return !canTell || fits(meant) ? meant : null;
}

export function lostOnTime(game: ChatGame, playerId: string): boolean {
  const { result, players } = game.view;
  const seat = game.seatOf(playerId);
  return result?.reason === 'timeout' && seat !== undefined && (players.length === 1 || result.places[seat]! > 1);
}

/** The sender's last game, if they have just lost it on time. */
export function justLostOnTime(
  { service, lastFinished: game, user }: ChatRequest,
  withinMs = LATE_MOVE_MS,
): ChatGame | null {
  return game && lostOnTime(game, user.id) && service.now() - Date.parse(game.view.finishedAt!) < withinMs
    ? game
    : null;
}

function fitsAsMove(request: ChatRequest, game: ChatGame, text: string, isForUs: boolean): boolean {
  const { service, user } = request;
  // Answering only those words of a waiting player's talk that fit their hand would give the hand away.
  if (!isForUs && !game.awaitsMoveOf(user.id) && game.hasSecrets) return false;
  if (game.module?.looksLikeMove) return game.looksLikeMove(user.id, text, service.dictionaries);
  // `board` is a guess where a guess has five letters.
  return isForUs && slotCountOf(game.knownTo(user.id)) === [...text].length;
}

/** The action on a button that waits for the sender, typed as its label, the label's end or its command: `take black`, `black`. */
function actionTyped({ audience, user }: ChatRequest, game: ChatGame, text: string): string | undefined {
  const { buttons = [], input } = game.scene;
  // Where words are moves, a label may be an attempt at one.
  if (input === 'word' || !game.awaitsMoveOf(user.id)) return undefined;
  const typed = fold(text).replace(/[.!]+$/, '');
  const verb = audience.vocabulary.verb(typed.replace(/\s/g, ''));
  const isNamed = (action: string): boolean =>
    (verb && 'action' in verb && verb.action === action) ||
    ` ${fold(moveName(game.view.type, { action }, audience.speaker))}`.endsWith(` ${typed}`);
  return buttons
    .flat()
    .flatMap((button) => ('action' in button.input && button.input.action) || [])
    .find(isNamed);
}

/** A sentence that names a game starts it. If it says more than can be acted on, the game's rules and buttons answer it. */
function intentOfSentence({ service, audience, opponent }: ChatRequest, text: string): Intent | null {
  const { type, words } = readSentence(audience.vocabulary, text);
  if (!type) return null;
  try {
    readStartArguments(audience, service.catalog.get(type), words, opponent?.name);
    return { name: 'start', type, rest: words.join(' ') };
  } catch (error) {
    if (!(error instanceof ChatRefusal)) throw error;
    return { name: 'rules', rest: type };
  }
}

function notUnderstood({ audience }: ChatRequest, line: string, isAddressed: boolean): Intent | null {
  const [word = '', ...rest] = line.split(/\s+/);
  const meant = commandMeant(audience.vocabulary, word, isAddressed);
  if (meant) return { name: 'not-understood', slipFor: [meant, ...rest].join(' ') };
  return isAddressed ? { name: 'not-understood' } : null;
}

function intentOfBare(request: ChatRequest, text: string, isForUs: boolean, isReply: boolean): Intent | null {
  const { service, audience, user } = request;
  const games = gamesAtHand(request);
  const sign = fold(text);
  const listGame = ['?', '!'].includes(sign) && games.find((game) => !game.isOpenToAll && hasWordLists(game));
  if (listGame) return { name: sign === '?' ? 'used-words' : 'give-up', game: listGame };

  if (text === '' && isForUs) return { name: 'help', rest: '' };
  // People answer a bot with `great` or `thanks`, which must not use up a try.
  const slotGame =
    !audience.direct &&
    (isForUs || isReply) &&
    games.find((game) => slotCountOf(game.view) && !game.module?.looksLikeMove);
  if (slotGame && isRemark(sign) && !audience.vocabulary.verb(text)) {
    return slotCountOf(slotGame.view) === [...text].length
      ? { name: 'doubtful-move', game: slotGame, meant: sign }
      : null;
  }

  const command = games.length > 0 || isForUs ? readBareCommand(audience.vocabulary, text) : null;
  for (const move of command?.name === 'move' ? [text, command.rest] : [text]) {
    const fitting = games.filter((game) => fitsAsMove(request, game, move, isForUs || isReply));
    if (fitting.length > 0) return { name: 'bare-move', games: fitting, text: move };
  }
  const action = games.map((game) => actionTyped(request, game, text)).find(Boolean);
  if (action) return { name: 'action', action, rest: '' };
  // In a private chat, other text is for a group's game only while that waits for the sender and has sent them a board.
  const here = games.filter(
    (game) => !request.elsewhere.includes(game) || (game.awaitsMoveOf(user.id) && !game.hasRacks),
  );
  const own = here.filter((game) => audience.direct || !game.isOpenToAll);
  // In the middle of one's own game, `battle` is an attempt at a word and not a wish for another game.
  const isAttempt =
    command?.name === 'start' && command.rest === '' && own.some((game) => !request.elsewhere.includes(game));
  // "gomoku please" is a sentence, though it starts as a command does.
  const sentence = isForUs && !isOneWord(text) && (!command || 'type' in command) && intentOfSentence(request, text);
  if (sentence && ('type' in sentence || !command)) return sentence;
  if (isForUs && command && !isAttempt) return command;
  if (isForUs && (own.length > 0 || (here.length > 0 && isOneWord(text))))
    return { name: 'bare-move', games: here, text };

  const replied = isReply && /^[\p{L}\p{M}\d]+$/u.test(text) && games.filter((game) => !game.module?.looksLikeMove);
  if (replied && replied.length > 0) return { name: 'bare-move', games: replied, text };
  for (const game of games) {
    const meant = game.module?.looksLikeMove && !game.isRace && moveInOtherLayout(request, game, text);
    if (meant) return { name: 'mistyped-move', game, meant };
  }
  const lost = games.length === 0 && justLostOnTime(request);
  if (lost && (isForUs || lost.looksLikeMove(user.id, text, service.dictionaries)))
    return { name: 'late-move', game: lost };
  if (!isForUs) return null;
  return intentOfSentence(request, text) ?? notUnderstood(request, isOneWord(text) ? text : '', true);
}

/** `null` for what is none of the bot's business. */
export function intentOf(request: ChatRequest, reading: Reading, isReply = false): Intent | null {
  const { direct } = request.audience;
  switch (reading.kind) {
    case 'command':
      return (reading.command.name === 'play' && intentOfSentence(request, reading.command.rest)) || reading.command;
    case 'bare':
      return intentOfBare(request, reading.text, direct || reading.addressed, isReply);
    case 'unknown-command':
      if (reading.meant) return { name: 'not-understood', meant: reading.meant };
      return notUnderstood(request, reading.line, direct || reading.addressed);
    case 'for-another-bot':
      return direct ? { name: 'not-understood' } : null;
  }
}
