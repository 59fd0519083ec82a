import type { Schema } from '../../contract/index.js';
import { plain } from '../../core/render/rich-text.js';
import { standingsText } from './wording.js';
import type { Service } from '../../core/service/index.js';
import type { TournamentAnswer } from './service.js';
import type { Reply } from '../../core/http/reply.js';
import type { HandlersOf } from '../../core/http/handlers/handler.js';

async function changed(answer: Promise<TournamentAnswer>): Promise<Reply<Schema<'Tournament'>>> {
  const { tournament, replayed } = await answer;
  return { json: tournament, replayed };
}

/** The two ways in which the service pairs people: tournaments and seeks. */
export function meetingHandlers(
  { tournaments, seeks, pictures, messages }: Service,
  publicUrl: string,
): HandlersOf<
  | 'createTournament'
  | 'listTournaments'
  | 'getTournament'
  | 'getStandingsText'
  | 'getStandingsPicture'
  | 'joinTournament'
  | 'leaveTournament'
  | 'startTournament'
  | 'cancelTournament'
  | 'createSeek'
  | 'getSeek'
  | 'cancelSeek'
> {
  return {
    async createTournament({ call, body }) {
      const reply = await changed(tournaments.create(call, body));
      return { ...reply, status: 201, headers: { Location: `${publicUrl}/v1/tournaments/${reply.json!.id}` } };
    },
    joinTournament: ({ call, path, body }) => changed(tournaments.join(call, path.id, body)),
    leaveTournament: ({ call, path, body }) => changed(tournaments.leave(call, path.id, body)),
    startTournament: ({ call, path }) => changed(tournaments.start(call, path.id)),
    cancelTournament: ({ call, path }) => changed(tournaments.cancel(call, path.id)),
    listTournaments: async ({ call, query }) => ({ json: await tournaments.list(call, query) }),
    getTournament: async ({ call, path }) => ({ json: await tournaments.read(call, path.id) }),
    getStandingsText: async ({ call, path, query }) => ({
      content: `${plain(standingsText(await tournaments.read(call, path.id), messages.speakerFor(query.locale), Infinity))}\n`,
      mediaType: 'text/plain; charset=utf-8',
    }),
    getStandingsPicture: async ({ call, path, query }) => ({
      content: await pictures.drawTournament(call, await tournaments.read(call, path.id), query.locale),
      mediaType: 'image/png',
    }),

    async createSeek({ call, body }) {
      const { seek, replayed } = await seeks.create(call, body);
      return { status: 201, json: seek, replayed, headers: { Location: `${publicUrl}/v1/seeks/${seek.id}` } };
    },
    getSeek: async ({ call, path, query }) => ({ json: await seeks.read(call, path.id, query) }),
    cancelSeek: async ({ call, path }) => ({ json: await seeks.cancel(call, path.id) }),
  };
}
