import type { GameView, Schema } from '../../../contract/index.js';
import type { Seat } from '../../../games/module.js';
import { hasOpenSeat } from '../../play/game.js';
import { sceneOf, statusOf } from '../../render/describe.js';
import { lines, plain, type RichText } from '../../render/rich-text.js';
import { gridText, styledBoard } from '../../render/text-board.js';
import type { Call } from '../../service/call.js';
import type { Service } from '../../service/index.js';
import { gridsOf, slotCountOf, type ChatGame } from '../chat-game.js';
import { messageText, type Audience } from '../platforms/audience.js';
import { isRefused } from '../refusals.js';
import { caption, headingOf, invitation } from './caption.js';
import { clockText, howToMove, instructions, timerText } from './instructions.js';
import { boardButtons } from './keypad.js';
import type { Button, Keypad } from './reply.js';

type Message = Schema<'ChatMessage'>;

export const ROOM = 'room';

export interface BoardOptions {
  /** The seat whose secrets it may show. It is then addressed to that player, never to the room. */
  viewer?: Seat;
  note?: RichText | null;
  keypad?: Keypad;
  /** Given after a move, when a game that text shows well may go without a picture. */
  movesBefore?: number;
  mentions?: string[];
}

/** A game of words gets a picture once in so many rounds. */
const ROUNDS_TO_A_PICTURE = 8;

export function textMessage(audience: Audience, text: RichText, buttons?: Button[][], recipient = ROOM): Message {
  return { text: messageText(audience, text), buttons: buttons?.length ? buttons : undefined, audience: recipient };
}

/** What it shows has been done by now, so a full queue of pictures must not fail the answer. */
export async function unlessBusy(drawing: Promise<Buffer>): Promise<string | undefined> {
  try {
    return (await drawing).toString('base64');
  } catch (error) {
    if (isRefused(error, 'overloaded')) return undefined;
    throw error;
  }
}

function deservesPicture(view: GameView, movesBefore?: number): boolean {
  if (movesBefore === undefined || view.status !== 'active' || sceneOf(view).input !== 'word' || slotCountOf(view))
    return true;
  const stretchOf = (moves: number): number => Math.floor(moves / (ROUNDS_TO_A_PICTURE * view.players.length));
  return stretchOf(view.moves.length) !== stretchOf(movesBefore);
}

/** The game was called off with a seat still open. */
const neverBegan = (view: GameView): boolean => view.status === 'finished' && hasOpenSeat(view);

/** All of them on a game's first board, and how to move once more for the second player. */
function guidance(audience: Audience, game: ChatGame, view: GameView, movesBefore?: number): RichText | null {
  const { status, series, moves, offer, left, daily, version, turn, players } = view;
  if (status !== 'active' || series.round > 1 || offer || left || movesBefore === moves.length) return null;
  const isFirstBoard = game.source.isMidRound ? moves.every(({ seat }) => players[seat]!.computer) : moves.length === 0;
  if (game.source.isMidRound && !isFirstBoard) return null;
  if (isFirstBoard || (daily && version === 1)) return instructions(audience, game);
  const isSecondPlayers = moves.length === 1 && turn !== null && turn !== moves[0]!.seat && !players[turn]!.computer;
  if (!isSecondPlayers || !game.module) return null;
  return players[moves[0]!.seat]!.computer ? instructions(audience, game) : howToMove(audience, game.module);
}

function boardText(
  audience: Audience,
  game: ChatGame,
  view: GameView,
  { note, movesBefore }: BoardOptions,
  hasPicture: boolean,
): RichText {
  const { speaker, platform, direct } = audience;
  if (neverBegan(view)) return lines(headingOf(view, speaker), statusOf(view, speaker), note);
  if (view.status === 'waiting') {
    return lines(
      headingOf(view, speaker),
      invitation(view, speaker),
      view.clock && clockText(view.clock, speaker),
      note,
    );
  }
  const isOnesOwn = !direct && view.players.length === 1 && !game.isOpenToAll;
  return lines(
    platform.fixedWidth
      ? styledBoard(view, speaker)
      : caption(view, speaker, { hasTurns: game.module?.turn !== undefined, isOnesOwn, hasPicture }),
    timerText(game.module, view, speaker, game.now()),
    note,
    guidance(audience, game, view, movesBefore),
  );
}

export async function boardMessage(
  { service, call }: { service: Service; call: Call },
  audience: Audience,
  game: ChatGame,
  { viewer, note, keypad, movesBefore, mentions }: BoardOptions = {},
): Promise<Message> {
  const { speaker, platform, bot } = audience;
  const view = game.viewOf(viewer);
  const { rows, window } = boardButtons(audience, game, view, keypad);
  const wantsPicture = bot.pictures && !neverBegan(view) && deservesPicture(view, movesBefore);
  const png = wantsPicture
    ? await unlessBusy(service.pictures.draw(call, view, { locale: speaker.locale, window }))
    : undefined;

  const grids = !png && !platform.fixedWidth && !hasOpenSeat(view) ? gridsOf(view) : [];
  const gridBlock = grids.map((grid) => `\n${platform.block(plain(gridText(grid)))}`).join('');
  // A private board may be shown in the group's own room, and must never be edited into the public one.
  const isAside = viewer !== undefined && !view.daily && !game.source.origins[viewer]?.direct;
  const limit = (png ? platform.captionLimit : platform.textLimit) - gridBlock.length;
  return {
    text: messageText(audience, boardText(audience, game, view, { note, movesBefore }, !!png), limit) + gridBlock,
    buttons: rows.length > 0 ? rows : undefined,
    png,
    audience: viewer === undefined ? ROOM : view.players[viewer]!.id!,
    replaceKey: isAside ? `${view.id}:${viewer}` : view.id,
    mentions: mentions?.length ? mentions : undefined,
  };
}
