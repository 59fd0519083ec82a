import type { Schema } from '../../contract/index.js';
import type { Handlers } from '../../core/http/handlers/handler.js';
import type { HttpReply } from '../../core/http/reply.js';
import { plain } from '../../core/render/rich-text.js';
import type { Service } from '../../core/service/index.js';
import { listChampions } from './champions.js';
import { drawTournament } from './chat/message.js';
import {
  cancelTournament,
  createTournament,
  getTournament,
  joinTournament,
  leaveTournament,
  listTournaments,
  startTournament,
  type TournamentAnswer,
} from './service.js';
import { standingsText } from './wording.js';

async function changed(answer: Promise<TournamentAnswer>): Promise<HttpReply<Schema<'Tournament'>>> {
  const { tournament, replayed } = await answer;
  return { json: tournament, replayed };
}

export const routes = (service: Service): Partial<Handlers> => ({
  async createTournament({ call, body }) {
    const reply = await changed(createTournament(service, call, body));
    return { ...reply, status: 201, headers: { Location: `${service.publicUrl}/v1/tournaments/${reply.json!.id}` } };
  },
  joinTournament: ({ call, path, body }) => changed(joinTournament(service, call, path.id, body)),
  leaveTournament: ({ call, path, body }) => changed(leaveTournament(service, call, path.id, body)),
  startTournament: ({ call, path }) => changed(startTournament(service, call, path.id)),
  cancelTournament: ({ call, path }) => changed(cancelTournament(service, call, path.id)),
  listChampions: async ({ call, query }) => ({ json: await listChampions(service, call, query) }),
  listTournaments: async ({ call, query }) => ({ json: await listTournaments(service, call, query) }),
  getTournament: async ({ call, path }) => ({ json: await getTournament(service, call, path.id) }),
  getStandingsText: async ({ call, path, query }) => ({
    content: `${plain(standingsText(await getTournament(service, call, path.id), service.messages.speakerFor(query.locale), Infinity))}\n`,
    mediaType: 'text/plain; charset=utf-8',
  }),
  getStandingsPicture: async ({ call, path, query }) => ({
    content: await drawTournament(service, call, await getTournament(service, call, path.id), query.locale),
    mediaType: 'image/png',
  }),
});
