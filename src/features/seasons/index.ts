import { moderating } from '../../core/chat/commands/moderator.js';
import type { Feature } from '../../core/feature.js';
import { onBehalfOf } from '../../core/service/rooms/moderators.js';
import { presentIdOf, stableIdOf } from '../../core/service/rooms/settings.js';
import { readSeasonNumber } from '../leaderboards/index.js';
import { planCalendar, turnWhenDue } from './calendar.js';
import { endSeason, pressEndSeason, seasonMessages, showSeasons } from './chat.js';
import { listSeasons, startSeason, viewOfSeason } from './service.js';

export { seasonTitlesOf } from './titles.js';

export const seasons: Feature = {
  due: { season: turnWhenDue },
  async roomChanged(context, tx, call, { room, changed }) {
    if (changed.some((name) => ['seasons', 'timeZone', 'ladder'].includes(name)))
      await planCalendar(context, tx, room, changed.includes('seasons') ? call.origin?.room : undefined);
  },
  usesRoom: async (tx, room) => (await readSeasonNumber(tx, await stableIdOf(tx, room))) > 1,
  // A podium is read from its leaderboard, and seasons are kept under a room's stable id.
  erasePlayer: null,
  moveRoom: null,

  routes: (service) => ({
    listSeasons: async ({ call, query }) => ({ json: await listSeasons(service, call, query) }),
    async createSeason({ call, body }) {
      const { season, replayed } = await startSeason(service, onBehalfOf(call, body.by), body);
      return { status: 201, json: season, replayed };
    },
  }),

  events: {
    types: ['season.ended'],
    async subject(_context, store, { room, seasonNumber }) {
      const season = await viewOfSeason(store, room && (await presentIdOf(store, room)), seasonNumber!);
      return { fields: { season, podium: season.podium } };
    },
    messages: seasonMessages,
  },

  chat: {
    buttons: { e: pressEndSeason },
    commands: [
      { name: 'seasons', group: 'results', run: showSeasons },
      { name: 'season', group: 'admin-results', adminsOnly: true, takesText: true, run: moderating(endSeason) },
    ],
  },
};
