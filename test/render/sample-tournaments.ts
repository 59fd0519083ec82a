import { viewOfTournament } from '../../src/features/tournaments/rules/view.js';
import { pairNow, startedField } from '../support/tournaments.js';

/**
 * A tournament as the API would answer it. First movers win, and the latest round has only its first result. `change` may
 * edit it as it is stored.
 */
export function sampleTournament(format, names: (string | null)[], round: number, finished = false, change?): any {
  const field = startedField(format, names.length);
  for (let number = 1; number <= round; number++) {
    const pairings = pairNow(field)!;
    const open = pairings.filter(({ points }) => !points);
    for (const pairing of number < round || finished ? open : open.slice(0, 1))
      Object.assign(pairing, { gameIds: ['g'], points: [1, 0] });
    field.rounds.push(pairings);
  }
  Object.assign(field, {
    ...{ type: 'gomoku', createdAt: 0, startsAt: null, finishedAt: null },
    status: finished ? 'finished' : round > 0 ? 'running' : 'open',
    entrants: names.map((name) => ({ id: name, name })),
  });
  change?.(field);
  return viewOfTournament(field);
}
