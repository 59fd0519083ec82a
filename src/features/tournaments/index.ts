import type { Feature } from '../../core/feature.js';
import { planEraseTitles, titlesKey } from './champions.js';
import { tournamentMessages } from './chat/announcing.js';
import { showChampions } from './chat/champions.js';
import { joinOpenTournament, leaveOpenTournament, pressInTournament, tournament } from './chat/command.js';
import { planBan, planErase, runDueTournament } from './progress.js';
import { planResult } from './results.js';
import { rewriteTournaments } from './rewrite.js';
import { routes } from './routes.js';
import { afterGame, afterVoid } from './rules/results.js';
import { bytesOf, viewOfTournament } from './rules/view.js';
import { hasUnfinishedTournament, planTournament, readTournament, tournamentList } from './store.js';

export { tournamentTitlesOf } from './champions.js';

export const tournaments: Feature = {
  due: { tournament: runDueTournament },

  async gameEnded(context, tx, game) {
    const { tournamentId } = game.setup;
    if (tournamentId) await planResult(context, tx, tournamentId, (tournament) => afterGame(tournament, game));
    return game;
  },

  // A tournament's games are in its own room, so a void of either reach changes its standings.
  async gameVoided(context, tx, game) {
    const { tournamentId } = game.setup;
    if (tournamentId) await planResult(context, tx, tournamentId, (tournament) => afterVoid(tournament, game.id));
    return game;
  },

  banChanged: (context, call, playerId) =>
    rewriteTournaments(context, call, { playerId }, (tx, tournament) => planBan(context, tx, tournament, playerId)),

  usesRoom: hasUnfinishedTournament,
  keysOfPlayer: (keys, playerId) => [titlesKey(keys, playerId)],

  async erasePlayer(context, last, playerId) {
    await rewriteTournaments(context, { app: last.keys.app }, { playerId }, (tx, tournament) => {
      tx.markAsRemoval();
      return planErase(context, tx, tournament, playerId);
    });
    await planEraseTitles(last, playerId);
    last.requireAbsent(tournamentList(last.keys, { playerId }));
  },

  moveRoom: (context, call, from, to) =>
    rewriteTournaments(context, call, { room: from }, (tx, tournament) => {
      const entrants = tournament.entrants.map((each) =>
        each.origin?.room === from ? { ...each, origin: { ...each.origin, room: to } } : each,
      );
      planTournament(tx, tournament, { ...tournament, room: to, entrants });
    }),

  routes,

  events: {
    types: (['created', 'postponed', 'starting', 'started', 'round', 'finished', 'cancelled'] as const).map(
      (step) => `tournament.${step}` as const,
    ),
    async subject(_context, store, { tournamentId }, isWhole) {
      const stored = isWhole && (await readTournament(store, tournamentId!));
      if (!stored) return {};
      const tournament = viewOfTournament(stored);
      return { fields: { tournament }, hosting: stored.hosting, bytes: bytesOf(tournament) };
    },
    messages: tournamentMessages,
  },

  chat: {
    commands: [
      { name: 'tournament', group: 'start', takesText: true, takesMember: true, run: tournament },
      { name: 'champions', group: 'results', run: showChampions },
    ],
    leave: leaveOpenTournament,
    buttons: { t: pressInTournament },
    join: joinOpenTournament,
  },
};
