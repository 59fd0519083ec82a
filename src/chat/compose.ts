import type { Schema } from '../contract/index.js';
import { Refusal } from '../games/refusal.js';
import { sceneOf } from '../render/describe.js';
import type { Speaker } from '../render/messages/index.js';
import { lines, plain, type RichText } from '../render/rich-text.js';
import { gridText, styledBoard } from '../render/text-board.js';
import type { Pictures } from '../service/pictures/index.js';
import { boardButtons, type Button } from './buttons.js';
import { caption, instructions } from './caption.js';
import { markup, type Platform } from './platforms.js';

type Game = Schema<'Game'>;
type Message = Schema<'ChatMessage'>;

export const ROOM = 'room';

/** Who a message is made for. */
export interface Reader {
  speaker: Speaker;
  platform: Platform;
  /** A private chat. */
  direct: boolean;
}

export function textMessage({ platform }: Reader, text: RichText, buttons?: Button[][], audience = ROOM): Message {
  return { text: markup(text, platform, platform.textLimit), buttons, audience };
}

/** The move has been made by now, so a full queue of pictures must not fail the answer. */
async function pictureOf(pictures: Pictures, game: Game, { locale }: Speaker): Promise<string | undefined> {
  try {
    return (await pictures.draw(game, locale)).toString('base64');
  } catch (error) {
    if (error instanceof Refusal && error.code === 'overloaded') return undefined;
    throw error;
  }
}

/** The position as `game` shows it. One that shows a seat's secrets is addressed to that player, never to the room. */
export async function boardMessage(
  pictures: Pictures,
  reader: Reader,
  game: Game,
  note?: RichText | null,
): Promise<Message> {
  const { speaker, platform, direct } = reader;
  const scene = sceneOf(game);
  const png = await pictureOf(pictures, game, speaker);
  const text = lines(
    platform.fixedWidth && game.status !== 'waiting' ? styledBoard(game, speaker) : caption(game, scene, speaker),
    note,
    game.status === 'active' &&
      game.series.round === 1 &&
      game.moves.length < 2 &&
      instructions(game, speaker, !direct),
  );
  const needsGrid = !png && !platform.fixedWidth && scene.kind === 'grid';
  const grid = needsGrid ? `\n${platform.block(plain(gridText(scene)))}` : '';
  const buttons = boardButtons(game, scene, speaker, platform);
  return {
    text: markup(text, platform, (png ? platform.captionLimit : platform.textLimit) - grid.length) + grid,
    buttons: buttons.length > 0 ? buttons : undefined,
    png,
    audience: game.viewer === null ? ROOM : game.players[game.viewer]!.id!,
    replaceKey: game.id,
  };
}
