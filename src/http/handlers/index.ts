import type { Chat } from '../../chat/index.js';
import type { Schema } from '../../contract/index.js';
import { Refusal } from '../../games/refusal.js';
import { writeRecord } from '../../render/records/index.js';
import { boardText } from '../../render/text-board.js';
import type { Answer } from '../../service/commands.js';
import type { Service } from '../../service/index.js';
import type { Reply } from '../reply.js';
import type { Handlers } from './handler.js';

async function changed(answer: Promise<Answer>): Promise<Reply<Schema<'Game'>>> {
  const { game, replayed } = await answer;
  return { json: game, replayed };
}

/** One handler for each operation in the contract, which the compiler holds it to. */
export function createHandlers(
  service: Service,
  chat: Chat,
  instance: { publicUrl: string; isDraining(): boolean },
): Handlers {
  const { commands, games, players, rooms, reference, metrics } = service;

  async function created(answer: Promise<Answer>): Promise<Reply<Schema<'Game'>>> {
    const { game, replayed } = await answer;
    return { status: 201, json: game, replayed, headers: { Location: `${instance.publicUrl}/v1/games/${game.id}` } };
  }

  return {
    createGame: ({ call, body }) => created(commands.create(call, body)),
    rematchGame: ({ call, path, body }) => created(commands.rematch(call, path.id, body)),
    makeMove: ({ call, path, body }) => changed(commands.move(call, path.id, body)),
    makeComputerMove: ({ call, path, body }) => changed(commands.computerMove(call, path.id, body)),
    joinGame: ({ call, path, body }) => changed(commands.join(call, path.id, body)),
    undoMove: ({ call, path, body }) => changed(commands.undo(call, path.id, body)),
    offerDraw: ({ call, path, body }) => changed(commands.draw(call, path.id, body)),
    resignGame: ({ call, path, body }) => changed(commands.resign(call, path.id, body)),
    abortGame: ({ call, path, body }) => changed(commands.abort(call, path.id, body)),
    claimWin: ({ call, path, body }) => changed(commands.claim(call, path.id, body)),
    async getHint({ call, path, body }) {
      const { hint, game, replayed } = await commands.hint(call, path.id, body);
      return { json: { ...hint, game }, replayed };
    },
    async createSeatToken({ call, path, body, baseUrl }) {
      const { token, seat, replayed } = await commands.token(call, path.id, body);
      return { json: { token, url: `${baseUrl()}/#game=${path.id}&token=${token}`, seat }, replayed };
    },

    listGames: async ({ call, query }) => ({ json: await games.list(call, query) }),
    getGame: async ({ call, path, query, signal }) => ({
      json: await games.read(call, path.id, query, query.waitSeconds ? signal() : undefined),
    }),
    getBoardText: async ({ call, path, query }) => ({
      content: boardText(await games.read(call, path.id, query), query.locale),
      mediaType: 'text/plain; charset=utf-8',
    }),
    getBoardPicture: async ({ call, path, query }) => ({
      content: await service.pictures.draw(await games.read(call, path.id, query), query.locale),
      mediaType: 'image/png',
    }),
    async getRecord({ call, path, query }) {
      const { text, mediaType } = writeRecord(await games.read(call, path.id), query.format ?? 'pos');
      return { content: text, mediaType: `${mediaType}; charset=utf-8` };
    },

    getLeaderboard: async ({ call, path, query }) => ({
      json: await service.leaderboards.read(call, path.type, query),
    }),
    removeFromLeaderboards: ({ call, path }) => players.unrank(call, path.id, path.type).then(() => ({ status: 204 })),
    getPlayer: async ({ call, path }) => ({ json: await players.read(call, path.id) }),
    erasePlayer: ({ call, path }) => players.erase(call, path.id).then(() => ({ status: 204 })),

    getRoom: async ({ call, path }) => ({ json: await rooms.read(call, path.room) }),
    putRoom: async ({ call, path, body }) => ({ json: await rooms.put(call, path.room, body) }),
    async sendRoomInput({ call, path, body, idempotencyKey }) {
      const json = await chat.input(call.app, path.room, body, idempotencyKey);
      return { json, replayed: json.replayed };
    },
    async listEvents({ call, query, signal }) {
      const { events, nextCursor } = await service.feed.read(call, query, signal());
      const shown = query.format
        ? await chat.announce(call.app, events, query.format)
        : events.map(({ event }) => event);
      return { json: { events: shown, nextCursor } };
    },

    listGameTypes: () => ({ json: reference.gameTypes() }),
    lookUpWord: ({ path }) => ({ json: reference.lookUpWord(path.language, path.word) }),
    async analysePosition({ call, body }) {
      const json = await reference.analyse(call, body);
      return { json, replayed: (await service.receipts.keep(call)) !== null };
    },

    getLiveness: () => ({ json: { status: 'ok' } }),
    async getReadiness() {
      if (instance.isDraining()) throw new Refusal('overloaded', 'This instance is shutting down. Use another.');
      await service.checkStore();
      return { json: { status: 'ok' } };
    },
    getMetrics: async () => ({ content: await metrics.registry.metrics(), mediaType: metrics.registry.contentType }),
  };
}
