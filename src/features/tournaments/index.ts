import { afterGame, afterVoid } from './rules/results.js';
import { hasUnfinishedTournament, planTournament, tournamentList } from './store.js';
import type { Hooks } from '../../core/feature.js';
import { attendToTournament, planBan, planErase } from './progress.js';
import { planResult } from './results.js';
import { rewriteTournaments } from './rewrite.js';

export const tournamentHooks: Hooks = {
  due: { tournament: attendToTournament },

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

  async erasePlayer(context, last, playerId) {
    await rewriteTournaments(context, { app: last.keys.app }, { playerId }, (tx, tournament) => {
      tx.markAsRemoval();
      return planErase(context, tx, tournament, playerId);
    });
    last.requireAbsent(tournamentList(last.keys, { playerId }));
  },

  moveRoom: (context, call, from, to) =>
    rewriteTournaments(context, call, { room: from }, (tx, tournament) => {
      const entrants = tournament.entrants.map((each) =>
        each.origin?.room === from ? { ...each, origin: { ...each.origin, room: to } } : each,
      );
      planTournament(tx, tournament, { ...tournament, room: to, entrants });
    }),
};
