import type { Refusal } from '../../../games/refusal.js';
import { repeatable } from '../../../games/words/crude.js';
import { givesHints } from '../../play/moves.js';
import { languageOf } from '../../render/describe.js';
import { reasonText, refusalText, wordRefusalText } from '../../render/refusals.js';
import { joined, quoted } from '../../render/rich-text.js';
import type { ChatGame } from '../chat-game.js';
import { moveInOtherLayout } from '../reading/intent.js';
import { ChatRefusal, RefusalInGame } from '../refusals.js';
import type { ChatRequest } from '../request.js';
import { fitsData, gameButton, rematchButtons, sceneButtonsOf } from './buttons.js';
import { howToMove } from './instructions.js';
import type { Button, RefusalReply } from './reply.js';

/** Which of these a word gets depends on the letters that its player holds. */
const DEPENDS_ON_LETTERS = ['not-a-word', 'letters-unavailable'];
const MOST_SUGGESTIONS = 3;

function moveButtons({ service }: ChatRequest, game: ChatGame, moves: readonly string[]): Button[][] {
  const buttons = moves
    .slice(0, MOST_SUGGESTIONS)
    .map((move) => gameButton(game, repeatable(move, service.dictionaries), 'move', move));
  return buttons.some(fitsData) ? [buttons.filter(fitsData)] : [];
}

export function mistypedMoveReply(request: ChatRequest, game: ChatGame, meant: string): RefusalReply {
  const { audience, service } = request;
  const text = audience.speaker.say('chat.otherLayout', { meant: quoted(repeatable(meant, service.dictionaries)) });
  return { kind: 'refusal', code: 'ambiguous-move', text, buttons: moveButtons(request, game, [meant]) };
}

export function doubtfulMoveReply(request: ChatRequest, game: ChatGame, meant: string): RefusalReply {
  const { audience, service } = request;
  const text = audience.speaker.say('chat.confirmMove', { move: quoted(repeatable(meant, service.dictionaries)) });
  return { kind: 'refusal', code: 'confirm', text, buttons: moveButtons(request, game, [meant]) };
}

export function lateMoveReply({ audience }: ChatRequest, game: ChatGame): RefusalReply {
  const buttons = rematchButtons(audience, game);
  const text = audience.speaker.say(buttons.length > 0 ? 'chat.tooLateRematch' : 'chat.tooLate');
  return { kind: 'refusal', code: 'game-over', text, buttons: buttons.length > 0 ? [buttons] : [] };
}

/** Made from the dictionary alone, so that it is the same whatever the hand holds. */
function refusalWithoutHand(
  { service, audience: { speaker } }: ChatRequest,
  game: ChatGame,
  word: string,
): RefusalReply {
  const verdict = service.dictionaries[languageOf(game.view) ?? '']?.lookUp(word);
  const shown = repeatable(word, service.dictionaries);
  if (verdict?.reason && verdict.reason !== 'unknown') {
    return { kind: 'refusal', code: 'not-a-word', text: wordRefusalText(shown, verdict, speaker) };
  }
  const code = 'letters-unavailable';
  const text = verdict?.accepted
    ? refusalText(code, { move: shown }, speaker, game.type)
    : speaker.say('refusal.unplayable-word', { move: quoted(shown) });
  return { kind: 'refusal', code, text };
}

function replyInGame(request: ChatRequest, { code, facts, game, typed }: RefusalInGame): RefusalReply {
  const { audience, user } = request;
  const { speaker, direct } = audience;
  const { dictionaries } = request.service;
  const isQuiet = game.isRace && !direct && typed !== undefined;
  const isAboutTheMove = code === 'unreadable-move' || game.module?.refusalCodes.includes(code);
  const meant = typed !== undefined && isAboutTheMove && moveInOtherLayout(request, game, typed);
  if (meant) return { ...mistypedMoveReply(request, game, meant), code, isQuiet };
  if (!direct && game.hasSecrets && DEPENDS_ON_LETTERS.includes(code)) {
    return { ...refusalWithoutHand(request, game, facts.move ?? ''), isQuiet };
  }

  const isOnOffer = (move: string): boolean =>
    sceneButtonsOf(game, game.view)
      .flat()
      .some(({ input }) => input.move === move);
  // The moves that it would suggest may be the player's secret.
  if (!direct && code === 'illegal-move' && game.hasSecrets && !facts.suggestions?.every(isOnOffer))
    return { kind: 'refusal', code, text: speaker.say('refusal.unreadable-move') };
  if (code === 'hint-not-allowed') {
    const hasAny = game.module && givesHints(game.module) && !game.isOfficial;
    return { kind: 'refusal', code, text: speaker.say(hasAny ? 'refusal.ranked-hint' : 'refusal.no-hints') };
  }

  if (code === 'game-over' && game.isOfficial) return { kind: 'refusal', code, text: speaker.say('refusal.game-over') };
  const language = languageOf(game.knownTo(user.id));
  const move = facts.move && repeatable(facts.move, dictionaries);
  const reason = speaker.has(`chat.refusal.${code}`)
    ? speaker.say(`chat.refusal.${code}`)
    : refusalText(code, { ...facts, move }, speaker, game.type, language);
  const advice = code === 'unreadable-move' && game.module && howToMove(audience, game.module);
  const buttons = game.isRace ? [] : moveButtons(request, game, facts.suggestions ?? []);
  return { kind: 'refusal', code, text: joined([reason, advice], ' '), buttons, isQuiet };
}

export function refusalReply(request: ChatRequest, refusal: Refusal): RefusalReply {
  const { speaker } = request.audience;
  const { code, facts } = refusal;
  const byReason = reasonText(code, facts, speaker);
  if (byReason) return { kind: 'refusal', code, text: byReason };
  if (refusal instanceof RefusalInGame) return replyInGame(request, refusal);
  if (refusal instanceof ChatRefusal) return { kind: 'refusal', code, text: speaker.say(refusal.key, refusal.values) };
  const key = `chat.refusal.${code}`;
  return { kind: 'refusal', code, text: speaker.has(key) ? speaker.say(key) : refusalText(code, facts, speaker) };
}
