import { isOver } from '../../play/tournaments/tournament.js';
import { planTournament, tournamentList } from '../../store/tournaments.js';
import type { Hooks } from '../feature.js';
import { isBanned } from '../moderation/bans.js';
import { attendToTournament, planLeave } from './progress.js';
import { planTournamentResult } from './results.js';
import { rewriteTournaments } from './rewrite.js';

export const tournamentHooks: Hooks = {
  due: { tournament: attendToTournament },

  async gameEnded(context, tx, game) {
    if (game.setup.tournamentId) await planTournamentResult(context, tx, game);
    return game;
  },

  banChanged: (context, call, playerId) =>
    rewriteTournaments(context, call, { playerId }, async (tx, tournament) => {
      if (!isOver(tournament) && (await isBanned(tx, playerId, tournament.room)))
        await planLeave(context, tx, tournament, playerId);
    }),

  async erasePlayer(context, last, playerId) {
    await rewriteTournaments(context, { app: last.keys.app }, { playerId }, (tx, tournament) => {
      tx.markAsRemoval();
      return planLeave(context, tx, tournament, playerId, { erase: true });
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
