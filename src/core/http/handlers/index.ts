import type { Chat } from '../../chat/index.js';
import { Refusal } from '../../../games/refusal.js';
import type { Service } from '../../service/index.js';
import { ALL_GAMES } from '../../../features/leaderboards/store/boards.js';
import { eventReader } from '../read-events.js';
import { changed, created, gameHandlers } from './games.js';
import { noContent, type Handlers } from './handler.js';
import { meetingHandlers } from '../../../features/tournaments/routes.js';

/** One handler for each operation in the contract, which the compiler holds it to. */
export function createHandlers(
  service: Service,
  chat: Chat,
  instance: { publicUrl: string; isDraining(): boolean },
): Handlers {
  const { leaderboards, moderation, dailies, tokens, players, rooms, reference, metrics } = service;
  const readEvents = eventReader(service, chat);

  return {
    ...gameHandlers(service, instance.publicUrl),
    ...meetingHandlers(service, instance.publicUrl),

    async createSeatToken({ call, path, body, baseUrl }) {
      const { token, seat, replayed } = await tokens.forGame(call, path.id, body);
      return { json: { token, url: `${baseUrl()}/#game=${path.id}&token=${token}`, seat }, replayed };
    },
    revokeSeatTokens: ({ call, path }) => noContent(tokens.revokeForGame(call, path.id)),
    async createPlayerToken({ call, path, body, baseUrl }) {
      const { token, expiresAt, replayed } = await tokens.forPlayer(call, path.id, body);
      return { json: { token, url: `${baseUrl()}/#token=${token}`, expiresAt }, replayed };
    },
    revokePlayerTokens: ({ call, path }) => noContent(tokens.revokeForPlayer(call, path.id)),
    getCaller: ({ call: { token } }) => ({
      json:
        token?.kind === 'player'
          ? { kind: 'player', id: token.playerId, name: token.name, room: token.room }
          : { kind: token?.kind ?? 'app' },
    }),

    getLeaderboard: async ({ call, path, query }) => ({ json: await leaderboards.read(call, path.type, query) }),
    getAllGamesLeaderboard: async ({ call, query }) => ({ json: await leaderboards.read(call, ALL_GAMES, query) }),
    getPlayer: async ({ call, path }) => ({ json: await players.read(call, path.id) }),
    erasePlayer: ({ call, path }) => noContent(players.erase(call, path.id)),

    removeFromLeaderboards: ({ call, path, query }) =>
      noContent(moderation.removePlayer(call, path.type, path.id, query.room)),
    removeFromAllLeaderboards: ({ call, path, query }) =>
      noContent(moderation.removePlayer(call, ALL_GAMES, path.id, query.room)),
    startSeason: ({ call, path, query }) => noContent(moderation.startSeason(call, path.type, query.room)),
    startSeasonInAllGames: ({ call, query }) => noContent(moderation.startSeason(call, ALL_GAMES, query.room)),
    voidGame: ({ call, path, query }) => changed(moderation.voidGame(call, path.id, query.room)),
    banPlayer: ({ call, path, query }) => noContent(moderation.setBan(call, path.playerId, query.room, true)),
    liftBan: ({ call, path, query }) => noContent(moderation.setBan(call, path.playerId, query.room, false)),
    listBans: async ({ call, query }) => ({ json: await moderation.listBans(call, query) }),

    async playDaily({ call, path, body }) {
      const answer = await dailies.play(call, path.type, body);
      return { ...created(answer, instance.publicUrl), status: answer.isNew ? 201 : 200 };
    },
    getDaily: async ({ call, path, query }) => ({ json: await dailies.read(call, path.type, query) }),

    getRoom: async ({ call, path }) => ({ json: await rooms.read(call, path.room) }),
    putRoom: async ({ call, path, body }) => ({ json: await rooms.put(call, path.room, body) }),
    async moveRoom({ call, path, body }) {
      const { room, replayed } = await rooms.move(call, path.room, body.to);
      return { json: room, replayed };
    },
    async sendRoomInput({ call, path, body, idempotencyKey, baseUrl }) {
      const json = await chat.input(call, { room: path.room, input: body, idempotencyKey, baseUrl });
      return { json, replayed: json.replayed };
    },
    listChatCommands: ({ query }) => ({ json: chat.commands(query.locale) }),
    listEvents: async ({ call, query }) => ({ json: await readEvents(call, query) }),

    listGameTypes: () => ({ json: reference.gameTypes() }),
    getMessages: ({ path }) => ({ json: service.messages.tableOf(path.locale) }),
    lookUpWord: ({ path }) => ({ json: reference.lookUpWord(path.language, path.word) }),
    async analysePosition({ call, body }) {
      const { analysis, replayed } = await reference.analyse(call, body);
      return { json: analysis, replayed };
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
