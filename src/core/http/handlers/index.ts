import { Refusal } from '../../../games/refusal.js';
import type { Chat } from '../../chat/index.js';
import type { Service } from '../../service/index.js';
import { eraseEverywhere, getPlayer } from '../../service/players.js';
import { eventReader } from '../read-events.js';
import { gameHandlers } from './games.js';
import { noContent, type Handlers } from './handler.js';

/** One handler for each operation in the contract: the core's, and each feature's. */
export function createHandlers(
  service: Service,
  chat: Chat,
  instance: { publicUrl: string; isDraining(): boolean },
): Partial<Handlers> {
  const { tokens, rooms, reference, metrics } = service;
  const readEvents = eventReader(service, chat);

  return {
    ...gameHandlers(service, instance.publicUrl),
    ...service.features.reduce((all, feature) => ({ ...all, ...feature.routes?.(service) }), {}),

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
    getCaller: ({ call: { token, admin, moderator } }) => ({
      json:
        token?.kind === 'player'
          ? { kind: 'player', id: token.playerId, name: token.name, room: token.room }
          : admin
            ? { kind: 'admin', ...moderator, room: admin.room }
            : { kind: token?.kind ?? 'app' },
    }),

    getPlayer: async ({ call, path }) => ({ json: await getPlayer(service, call, path.id) }),
    erasePlayer: ({ call, path }) => noContent(eraseEverywhere(service, call, path.id)),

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
