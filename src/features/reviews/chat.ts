import type { GameView, Schema } from '../../contract/index.js';
import { messageText } from '../../core/chat/platforms/audience.js';
import { badArgument } from '../../core/chat/reading/arguments.js';
import { ChatRefusal } from '../../core/chat/refusals.js';
import { ROOM, unlessBusy } from '../../core/chat/replies/board-message.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import type { ChatRequest } from '../../core/chat/request.js';
import { roomsOf, type Game, type Options } from '../../core/play/game.js';
import { tablesOf } from '../../core/play/replay.js';
import { playerIdsOf } from '../../core/play/seats.js';
import { seatName, statusOf, titleOf } from '../../core/render/describe.js';
import { joined, lines, quoted, styled } from '../../core/render/rich-text.js';
import { viewsOf } from '../../core/service/games/views.js';
import type { Service } from '../../core/service/index.js';
import { readGame } from '../../core/store/games.js';
import type { GameModule, Table } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import type { Scene } from '../../games/scene.js';
import { seenAt } from '../../games/turns.js';
import { getReview } from './review.js';

const GAMES_SEARCHED = 20;

/** The game that a button names, or else the sender's last board game, of the type named: in a group, of that room. */
async function gameMeant(request: ChatRequest, rest: string): Promise<Game> {
  const { service, call, audience, room, user, opponent } = request;
  const store = service.store(call.app);
  const type = audience.vocabulary.game(rest.replace(/\s/g, ''));
  if (rest !== '' && !type && !/^g_\w+$/.test(rest) && !opponent) throw badArgument(rest, '/review gomoku');
  const query = {
    type: type as GameView['type'] | undefined,
    playerId: (opponent ?? user).id,
    room: audience.direct && !opponent ? undefined : room.room,
    limit: GAMES_SEARCHED,
  };
  const isReviewable = ({ type, moves, players, daily, puzzle }: GameView): boolean =>
    !!service.catalog.find(type)?.board && players.length === 2 && moves.length > 1 && !daily && !puzzle;
  const id = rest.startsWith('g_')
    ? rest
    : (await service.games.list({ app: call.app }, { ...query, status: 'finished' })).games.find(isReviewable)?.id;
  const game = id === undefined ? null : await readGame(store, id);
  if (!game || !(roomsOf(game).includes(room.room) || playerIdsOf(game).includes(user.id)))
    throw new ChatRefusal('not-found', 'review.none');
  return game;
}

/** The board with the better move played, and a cross where the game went instead. */
function sceneOfBetter(
  { dictionaries }: Service,
  module: GameModule,
  game: Game,
  index: number,
  better: string,
): Scene {
  const [before, played] = tablesOf(game, module, dictionaries).slice(index, index + 2);
  const { position, move } = module.play(
    before!,
    { seat: game.moves[index]!.seat, move: better },
    { random: createRandom(''), dictionaries },
  );
  const sceneAt = (table: Table<Options, unknown>): Scene =>
    module.scene(seenAt(module, table, null, true), { viewer: null, turn: null, toMove: [], finished: true });
  const instead = sceneAt(played!).parts.find((part) => part.kind === 'grid')?.lastMove;
  const { parts, pieces } = sceneAt({ ...before!, position, moves: [...before!.moves, move] });
  const grids = parts.filter((part) => part.kind === 'grid');
  return grids.length > 0
    ? { parts: grids.map((grid) => ({ ...grid, forbidden: instead ? [instead] : [] })) }
    : { parts, pieces };
}

export async function review(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, call, audience } = request;
  const { speaker, platform, bot } = audience;
  const game = await gameMeant(request, rest);
  const { moves, turningPoint } = await getReview(service, call, game.id);
  const view = viewsOf(service, call, game).view(null);
  const faults = view.players.map((_, seat) => {
    const count = (kind: string): number =>
      moves.filter((move) => move.seat === seat && move.judgement === kind).length;
    return speaker.say('review.faults', {
      name: seatName(view, seat, speaker),
      mistakes: count('mistake'),
      blunders: count('blunder'),
    });
  });
  const heading = joined([titleOf(view, speaker), statusOf(view, speaker)], ' · ');
  if (turningPoint === null)
    return { kind: 'text', code: 'review', text: lines(heading, speaker.say('review.even'), ...faults) };

  const { seat, move, better, winChance } = moves[turningPoint]!;
  const values = {
    name: seatName(view, seat, speaker),
    number: turningPoint + 1,
    move: quoted(move),
    better: styled(quoted(better!), 'bold'),
  };
  const text = lines(
    heading,
    speaker.say('review.turn', { ...values, percent: Math.round(100 * winChance) }),
    ...faults,
  );
  async function draw(): Promise<Schema<'ChatMessage'>> {
    const scene = sceneOfBetter(
      service,
      service.catalog.get(game.type),
      game,
      turningPoint!,
      better!,
    ) as GameView['scene'];
    const png = bot.pictures
      ? await unlessBusy(service.pictures.draw(call, { ...view, scene }, { locale: speaker.locale }))
      : undefined;
    const captioned = lines(text, png !== undefined && speaker.say('review.picture'));
    return {
      text: messageText(audience, captioned, png ? platform.captionLimit : platform.textLimit),
      png,
      audience: ROOM,
    };
  }
  return { kind: 'message', code: 'review', draw };
}
