import type { Schema } from '../../contract/index.js';
import { iso } from '../game.js';
import { standingsOf } from './standings.js';
import type { Tournament } from './tournament.js';

const isoOrNull = (time: number | null): string | null => (time === null ? null : iso(time));

export function viewOfTournament(tournament: Tournament): Schema<'Tournament'> {
  const { id, type, format, options, clock, room, status, entrants, roundCount, rounds } = tournament;
  return {
    ...{ id, type: type as Schema<'GameType'>, format, options, clock, room, status, roundCount },
    players: entrants.map(({ id: playerId = null, name = null, left = false }) => ({ id: playerId, name, left })),
    rounds: rounds.map((round, index) => ({
      number: index + 1,
      pairings: round.map(({ pair, gameIds, points }) => ({ players: pair, gameIds, points })),
    })),
    standings: standingsOf(tournament).map(({ seed, ...standing }) => {
      const { id: playerId = null, name = null } = entrants[seed]!;
      return { ...standing, player: seed, playerId, name };
    }),
    startsAt: isoOrNull(tournament.startsAt),
    createdAt: iso(tournament.createdAt),
    finishedAt: isoOrNull(tournament.finishedAt),
  };
}
