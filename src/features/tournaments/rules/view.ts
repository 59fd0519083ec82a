import type { Schema } from '../../../contract/index.js';
import { iso } from '../../../core/play/game.js';
import { scorerOf } from './cards.js';
import { standingsOf } from './standings.js';
import { withdrawalOf, type Tournament } from './tournament.js';

const isoOrNull = (time: number | null): string | null => (time === null ? null : iso(time));

export function viewOfTournament(tournament: Tournament): Schema<'Tournament'> {
  const { id, type, format, options, clock, room, status, entrants, roundCount, rounds } = tournament;
  const pointsOf = scorerOf(tournament);
  return {
    ...{ id, type: type as Schema<'GameType'>, format, options, clock, room, status, roundCount },
    name: tournament.name ?? null,
    repeat: tournament.repeat?.every ?? null,
    nextId: tournament.nextId,
    organiser: tournament.isMembers ? 'member' : 'admin',
    players: entrants.map((entrant) => ({
      id: entrant.id ?? null,
      name: entrant.name ?? null,
      left: withdrawalOf(entrant) !== null,
    })),
    rounds: rounds.map((round, index) => ({
      number: index + 1,
      pairings: round.map((pairing) => ({
        players: pairing.pair,
        gameIds: pairing.gameIds,
        points: pointsOf(pairing),
        voided: pairing.voided,
        bySeed: pairing.bySeed,
      })),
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

/** Generous, so that a page can be weighed without serialising it. */
export const bytesOf = ({ players, rounds }: Schema<'Tournament'>): number =>
  2500 + players.length * (500 + 50 * rounds.length);
