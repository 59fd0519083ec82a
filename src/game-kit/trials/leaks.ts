// Looks for secrets that reach somebody who may not know them. Each function throws a `Breach` or returns nothing.
import { isDeepStrictEqual } from 'node:util';
import { seatsUpTo, type GameModule, type Seat, type Tools, type Viewing } from '../../games/module.js';
import { seenAt } from '../../games/turns.js';
import { insist } from './declarations.js';
import { afterMove, type AnyTable } from './match.js';

const OTHER_DEALS = ['first', 'second', 'third'];
/** A shorter value, such as `[0, 1]`, turns up in a view by chance. */
const SHORTEST_SECRET = 8;

const nameOf = (viewer: Seat | null): string => (viewer === null ? 'a spectator' : `seat ${viewer}`);
const othersThan = (seat: Seat, { seatCount }: AnyTable): (Seat | null)[] => [
  null,
  ...seatsUpTo(seatCount).filter((each) => each !== seat),
];
const timesIn = (value: unknown, text: string): number => JSON.stringify(value).split(JSON.stringify(text)).length - 1;
const fieldsOf = (value: unknown): Record<string, unknown> => (value ?? {}) as Record<string, unknown>;

/** Whether a list in the position has each seat's value at that seat's place, as `hands` has. */
const isDealtOut = (position: unknown, values: readonly string[]): boolean =>
  Object.values(fieldsOf(position)).some(
    (list) => Array.isArray(list) && values.every((value, seat) => JSON.stringify(list[seat] ?? null).includes(value)),
  );

/** Each seat sees its own hand in one field, and a spectator one of theirs, as after `hands[viewer ?? 0]`. */
function checkSpectatorsHand(rules: GameModule, deals: readonly AnyTable[]): void {
  const seats = seatsUpTo(deals[0]!.seatCount);
  for (const name of Object.keys(fieldsOf(rules.view(deals[0]!, null, false)))) {
    const seenBy = (deal: AnyTable, viewer: Seat | null): string =>
      JSON.stringify(fieldsOf(rules.view(deal, viewer, false))[name]) ?? '';
    if (new Set(deals.map((deal) => seenBy(deal, null))).size === 1) continue;
    const owners = deals.map((deal) => {
      const hands = seats.map((seat) => seenBy(deal, seat));
      return new Set(hands).size > 1 && isDealtOut(deal.position, hands) ? hands.indexOf(seenBy(deal, null)) : -1;
    });
    insist(owners.includes(-1), `a secret leaks: the view of a spectator holds the ${name} of seat ${owners[0]}`);
  }
}

/** A seat's view may add what it was dealt. That must not be in the spectator's, as it is after `{ ...position, hand }`. */
export function checkDeal(rules: GameModule, table: AnyTable, toolsFor: (seed: string) => Tools): void {
  if (!rules.hiddenInformation) return;
  const people = Array<null>(table.seatCount).fill(null);
  const deals = OTHER_DEALS.map((seed) => ({ ...table, position: rules.start(table.options, people, toolsFor(seed)) }));
  const viewsOf = (viewer: Seat | null) => deals.map((deal) => fieldsOf(rules.view(deal, viewer, false)));
  const open = viewsOf(null);
  const isDealt = !deals.every(({ position }) => isDeepStrictEqual(position, deals[0]!.position));
  insist(
    !isDealt || !deals.every(({ position }, at) => isDeepStrictEqual(open[at], position)),
    "a secret leaks: a spectator's view is the whole position as it was dealt",
  );
  checkSpectatorsHand(rules, deals);
  for (const seat of seatsUpTo(table.seatCount)) {
    const own = viewsOf(seat);
    for (const name of Object.keys(own[0]!)) {
      const secrets = own.map((view) => JSON.stringify(view[name]) ?? '');
      const isOwn = secrets.every(
        (secret, at) => secret.length >= SHORTEST_SECRET && !isDeepStrictEqual(own[at]![name], open[at]![name]),
      );
      if (!isOwn || new Set(secrets).size === 1) continue;
      for (const viewer of othersThan(seat, table)) {
        const holds = (view: Record<string, unknown>, at: number): boolean =>
          JSON.stringify({ ...view, [name]: undefined }).includes(secrets[at]!);
        insist(
          !viewsOf(viewer).every(holds),
          `a secret leaks: the view of ${nameOf(viewer)} holds the ${name} of seat ${seat}`,
        );
      }
    }
  }
}

/** Plays two different moves from one table, and compares what each of the others is then shown. */
function checkMove(rules: GameModule, table: AnyTable, seat: Seat, tools: () => Tools): void {
  const legal = rules.legalMoves?.(seenAt(rules, table, seat), seat) ?? [];
  const moves = tools()
    .random.shuffled(legal.filter((move) => !rules.freeMoves?.includes(move)))
    .slice(0, 2);
  if (moves.length < 2) return;
  const tables = moves.map((move) => afterMove(rules, table, { seat, move }, tools()));
  if (tables.some((each) => rules.ending(each))) return;
  for (const viewer of othersThan(seat, table)) {
    const [one, other] = tables.map((each) => seenAt(rules, each, viewer));
    const isAlike = isDeepStrictEqual(one!.state, other!.state);
    const names = (values: unknown[]): boolean =>
      moves.every((move, at) => timesIn(values[at], move) > timesIn(values[1 - at], move));
    if (one!.moves.at(-1)!.hidden && other!.moves.at(-1)!.hidden) {
      // A move that stays secret may still have effects that all can see.
      const tells = tables.every(({ round }) => round) ? !isAlike : names([one!.state, other!.state]);
      insist(
        !tells,
        `a secret leaks: the view of ${nameOf(viewer)} tells whether seat ${seat} played ${moves.join(' or ')}`,
      );
    } else if (!rules.viewMove) {
      insist(
        !isAlike || !names(tables.map(({ position }) => position)),
        `a secret leaks: view hides from ${nameOf(viewer)} that seat ${seat} played ${moves[0]}, but the list of moves shows it. ` +
          'Hide it with toMove or viewMove',
      );
    }
  }
}

/** `tools` gives the same chance each time. */
export function checkSecrets(rules: GameModule, table: AnyTable, { viewer }: Viewing, tools: () => Tools): void {
  if (viewer === null || !(rules.hiddenInformation || rules.viewMove)) return;
  checkMove(rules, table, viewer, tools);
  if (!rules.sample || table.round) return;
  const seen = seenAt(rules, table, viewer);
  const sampled = { ...table, position: rules.sample(seen, viewer, tools()) };
  const [real, drawn] = [fieldsOf(seen.state), fieldsOf(seenAt(rules, sampled, viewer).state)];
  const changed = Object.keys({ ...real, ...drawn }).filter((name) => !isDeepStrictEqual(real[name], drawn[name]));
  insist(
    isDeepStrictEqual(real, drawn),
    `sample gives a position that does not fit what seat ${viewer} sees, in ${changed.join(', ')}. ` +
      'Either sample must keep that, or view gives away a secret there',
  );
}
