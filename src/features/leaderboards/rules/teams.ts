import type { Rating, Rival } from './rating.js';

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const strengthOf = (team: readonly Rival[]): number => mean(team.map(({ rating }) => rating.rating));

/**
 * The other teams as one rival each, as far above or below the seat as their mean is from its own team's. So team-mates
 * are never rated against each other, and a strong partner makes a win worth less.
 */
export function rivalTeams(seat: number, rivals: readonly (Rival | null)[], teams: readonly number[]): Rival[] {
  const membersOf = (team: number): Rival[] => rivals.flatMap((rival, each) => (teams[each] === team && rival) || []);
  const lead = rivals[seat]!.rating.rating - strengthOf(membersOf(teams[seat]!));
  return [...new Set(teams)]
    .filter((team) => team !== teams[seat])
    .map(membersOf)
    .filter((members) => members.length > 0)
    .map((members) => {
      const deviation = Math.sqrt(mean(members.map(({ rating }) => rating.deviation ** 2)));
      const rating: Rating = { ...members[0]!.rating, rating: strengthOf(members) + lead, deviation };
      return {
        rating,
        place: Math.min(...members.map(({ place }) => place)),
        tag: members.map(({ tag }) => tag).sort()[0]!,
      };
    });
}
