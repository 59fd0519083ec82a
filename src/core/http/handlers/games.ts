import type { GameView } from '../../../contract/index.js';
import { Refusal } from '../../../games/refusal.js';
import { drawsOnChance } from '../../play/replay.js';
import { writeRecord } from '../../render/records/index.js';
import { boardText } from '../../render/text-board.js';
import type { Answer } from '../../service/games/answers.js';
import type { Service } from '../../service/index.js';
import type { HttpReply } from '../reply.js';
import type { Handlers } from './handler.js';

export async function changed(answer: Promise<Answer>): Promise<HttpReply<GameView>> {
  const { game, replayed } = await answer;
  return { json: game, replayed };
}

export function created({ game, replayed }: Answer, publicUrl: string): HttpReply<GameView> {
  return { status: 201, json: game, replayed, headers: { Location: `${publicUrl}/v1/games/${game.id}` } };
}

export function gameHandlers(
  { catalog, commands, dictionaries, games, pictures, messages }: Service,
  publicUrl: string,
): Partial<Handlers> {
  return {
    createGame: async ({ call, body }) => created(await commands.create(call, body), publicUrl),
    rematchGame: async ({ call, path, body }) => created(await commands.rematch(call, path.id, body), publicUrl),
    makeMove: ({ call, path, body }) => changed(commands.move(call, path.id, body)),
    makeComputerMove: ({ call, path, body }) => changed(commands.computerMove(call, path.id, body)),
    beginGame: ({ call, path, body }) => changed(commands.begin(call, path.id, body)),
    undoMove: ({ call, path, body }) => changed(commands.undo(call, path.id, body)),
    offerDraw: ({ call, path, body }) => changed(commands.draw(call, path.id, body)),
    resignGame: ({ call, path, body }) => changed(commands.resign(call, path.id, body)),
    abortGame: ({ call, path, body }) => changed(commands.abort(call, path.id, body)),
    async joinGame({ call, path, body }) {
      const { game, token, replayed } = await commands.join(call, path.id, body);
      return { json: { ...game, token }, replayed };
    },
    async getHint({ call, path, body }) {
      const { hint, game, replayed } = await commands.hint(call, path.id, body);
      return { json: { ...(hint as object), game }, replayed };
    },

    listGames: async ({ call, query }) => ({ json: await games.list(call, query) }),
    getGame: async ({ call, path, query }) => ({ json: await games.read(call, path.id, query) }),
    getBoardText: async ({ call, path, query }) => ({
      content: boardText(
        await games.read({ ...call, withScene: true }, path.id, query),
        messages.speakerFor(query.locale),
      ),
      mediaType: 'text/plain; charset=utf-8',
    }),
    getBoardPicture: async ({ call, path, query }) => ({
      content: await pictures.draw(call, await games.read({ ...call, withScene: true }, path.id, query), {
        locale: query.locale,
      }),
      mediaType: 'image/png',
    }),
    async getRecord({ call, path, query }) {
      const game = await games.read({ ...call, withScene: true }, path.id);
      if (game.daily && Object.keys(game.state).length === 0) {
        throw new Refusal('forbidden', "A daily game's moves are its player's secret until the day ends.");
      }
      const module = catalog.find(game.type);
      if (module?.board && drawsOnChance(module, game, dictionaries)) {
        const detail = 'Chance had a part in this game, so its moves would not give it again. Read it with `atMove`.';
        throw new Refusal('invalid-request', detail, { reason: 'chance' });
      }
      const { text, mediaType } = writeRecord(game, query.format ?? 'pos', !!module?.board);
      return { content: text, mediaType: `${mediaType}; charset=utf-8` };
    },
  };
}
