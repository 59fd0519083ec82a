import { nextRound, roundCountOf } from '../../src/play/tournaments/pairing.js';
import { standingsOf } from '../../src/play/tournaments/standings.js';

/** A tournament as the API would answer it. First movers win, and the latest round has only its first result. */
export function sampleTournament(format, names: (string | null)[], round: number, finished = false): any {
  const field: any = { format, entrants: names.map((name) => ({ name })), rounds: [], roundCount: null };
  if (round > 0) field.roundCount = roundCountOf(field);
  for (let number = 1; number <= round; number++) {
    const pairings = nextRound(field)!;
    const open = pairings.filter(({ points }) => !points);
    for (const pairing of number < round || finished ? open : open.slice(0, 1)) pairing.points = [1, 0];
    field.rounds.push(pairings);
  }
  return {
    type: 'gomoku',
    format,
    status: finished ? 'finished' : round > 0 ? 'running' : 'open',
    roundCount: field.roundCount,
    players: names.map((name) => ({ id: name, name, left: false })),
    rounds: field.rounds.map((each) => ({ pairings: each.map(({ pair, points }) => ({ players: pair, points })) })),
    standings: standingsOf(field).map(({ seed, ...rest }) => ({ player: seed, ...rest })),
  };
}
