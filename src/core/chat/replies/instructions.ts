import type { Schema } from '../../../contract/index.js';
import type { GameModule } from '../../../games/module.js';
import { durationText } from '../../render/describe.js';
import type { Speaker } from '../../render/messages/index.js';
import { joined, lines, type RichText } from '../../render/rich-text.js';
import type { ChatGame } from '../chat-game.js';
import type { Audience } from '../platforms/audience.js';

/** Asks only for what will reach the bot and be taken for a move. */
export function howToMove({ speaker, vocabulary, direct, bot }: Audience, module: GameModule): RichText {
  const input = module.options.some(({ isDictionary }) => isDictionary) ? 'word' : 'other';
  if (bot.commandsOnly) return speaker.say('chat.moveByCommand', { input });
  const own = speaker.ofGame(module.type, 'howToMove');
  if (direct) return own ?? speaker.say('chat.sendMove');
  if (module.looksLikeMove) return own ?? speaker.say('chat.sendMove');
  const command = module.turn ? '/move' : `/${vocabulary.startCommand(module.type)}`;
  return joined(
    [
      module.turn && own,
      speaker.say('chat.moveNeedsCommand', { command, input, replies: String(!!bot.tellsOfReplies) }),
    ],
    ' ',
  );
}

export function clockText(clock: Schema<'ClockRequest'>, speaker: Speaker): RichText {
  const { perMoveSeconds = 0, initialSeconds, incrementSeconds = 0 } = clock;
  if (initialSeconds === undefined)
    return speaker.say('chat.clock', { duration: durationText(perMoveSeconds, speaker) });
  const [duration, increment] = [durationText(initialSeconds, speaker), durationText(incrementSeconds, speaker)];
  return speaker.say(incrementSeconds > 0 ? 'chat.bankAndIncrement' : 'chat.bank', { duration, increment });
}

/** For a game's first moves. */
export function instructions(audience: Audience, game: ChatGame): RichText | null {
  const { module, view } = game;
  const { speaker, direct, bot, platform } = audience;
  if (!module) return null;
  // In privacy mode, Telegram keeps a group's plain messages from a bot.
  const mayBeUnheard = platform.addressesCommands && !direct && !bot.commandsOnly && module.looksLikeMove;
  return lines(
    howToMove(audience, module),
    mayBeUnheard && speaker.say('chat.moveCommand'),
    !direct && game.hasSecrets && !game.hasRacks && speaker.say('chat.sentPrivately'),
    view.clock && clockText(view.clock, speaker),
  );
}

/** What is left on a game's own timer. */
export function timerText(
  module: GameModule | undefined,
  view: Schema<'Game'>,
  speaker: Speaker,
  now: number,
): RichText | null {
  if (!module?.timer || view.status !== 'active' || !view.deadline) return null;
  const whole = module.timer.seconds(view.options);
  const left = Math.max(1, Math.round((Date.parse(view.deadline) - now) / 1000));
  // The time that this answer took is not worth a word.
  return speaker.say('chat.timer', { duration: durationText(left >= whole - 2 ? whole : left, speaker) });
}
