import { appearedIn, type Card, cardsOf } from './cards.js';
import { type TieBreaks, tieBreaksOf } from './tie-breaks.js';
import { type Seed, type Tournament, type Withdrawal, withdrawalOf } from './tournament.js';

type Field = Pick<Tournament, 'entrants' | 'rounds' | 'format' | 'status' | 'usesBuchholz'>;

export interface Standing extends TieBreaks {
  seed: Seed;
  place: number;
  points: number;
  withdrawn: Withdrawal | null;
}

/** How many rounds of a knockout they have come through. A voided win still brought them to the next round. */
function roundsSurvived({ rounds }: Field, { seed, meetings, points }: Card, isNoShow: boolean): number {
  if (isNoShow && points === 0) return 0;
  const last = meetings.at(-1);
  if (!last || last.points > 0) return rounds.length;
  return rounds[last.round + 1]?.some(({ pair }) => pair.includes(seed)) ? rounds.length : last.round;
}

/** A champion has scored against somebody. In a knockout they won the final, or their opponent in it is banned. */
function hasEarnedTitle({ format, entrants, rounds }: Field, { seed, meetings }: Card): boolean {
  if (entrants[seed]!.banned) return false;
  const hasScored = meetings.some(({ opponent, points }) => opponent !== null && points > 0);
  if (format !== 'knockout') return hasScored;
  const final = meetings.find(({ round }) => round === rounds.length - 1);
  if (!final) return false;
  const isPromoted = final.opponent !== null && entrants[final.opponent]!.banned && !withdrawalOf(entrants[seed]!);
  return hasScored && (final.points > 0 || isPromoted === true);
}

function compare(one: readonly number[], other: readonly number[]): number {
  const index = one.findIndex((mark, at) => mark !== other[at]);
  return index < 0 ? 0 : other[index]! - one[index]!;
}

/**
 * Best first, with the banned last. A knockout places by how far each came, and the others by points and tie-breaks. In a
 * finished tournament first place is the champion's, and stays empty if nobody has earned it.
 */
export function standingsOf(field: Field): Standing[] {
  const { entrants, format, status } = field;
  const cards = cardsOf(field);
  const [tieBreaks, appeared] = [tieBreaksOf(cards, field), appearedIn(field)];
  const rows = cards.map((card) => {
    const { seed, points } = card;
    const { banned, noShow = false } = entrants[seed]!;
    const { buchholz, tieBreak } = tieBreaks[seed]!;
    const isPresent = !noShow && (status !== 'finished' || appeared.has(seed));
    const marks =
      format === 'knockout'
        ? [roundsSurvived(field, card, noShow), Number(!noShow)]
        : [points, Number(isPresent), buchholz ?? 0, tieBreak];
    return { card, marks: [Number(!banned), ...marks] };
  });
  rows.sort((one, other) => compare(one.marks, other.marks));

  const hasNoChampion = status === 'finished' && !hasEarnedTitle(field, rows[0]!.card);
  let place = hasNoChampion ? 1 : 0;
  return rows.map(({ card: { seed, points }, marks }, index) => {
    if (index === 0 || compare(rows[index - 1]!.marks, marks) !== 0) place = Math.max(index, place) + 1;
    return { seed, place, points, ...tieBreaks[seed]!, withdrawn: withdrawalOf(entrants[seed]!) };
  });
}
