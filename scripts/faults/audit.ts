// Compares what the clients were told with what the service holds, read through its API alone.
import type { Schema } from '../../src/contract/index.js';
import type { RetryingClient } from './client.js';
import { type Game, KINDS, type Ledger, movesOf } from './players.js';
import { breachesOfPairLimit, recount } from './recount.js';

/** Each check's name, and what it found wrong. */
export type Findings = Record<string, string[]>;

type Event = Schema<'Event'>;

export async function read<T>(client: RetryingClient, path: string): Promise<T> {
  const { status, body } = await client.get<T>(path);
  if (status !== 200) throw new Error(`${path} answered ${status}: ${JSON.stringify(body)}`);
  return body;
}

async function readGames(client: RetryingClient): Promise<Game[]> {
  const games: Game[] = [];
  for (let cursor = ''; ;) {
    const page = await read<Schema<'GameList'>>(client, `/v1/games?limit=100${cursor}`);
    games.push(...page.games);
    if (!page.nextCursor) return games;
    cursor = `&cursor=${page.nextCursor}`;
  }
}

async function readFeed(client: RetryingClient): Promise<Event[]> {
  const events: Event[] = [];
  for (;;) {
    const path = `/v1/events?limit=100&after=${events.at(-1)?.id ?? 0}`;
    const page = await read<{ events: Event[] }>(client, path);
    if (page.events.length === 0) return events;
    events.push(...page.events.map(({ game: _game, ...event }) => event));
  }
}

/** The items of `first` that `second` lacks, counting repeats. */
function missing(first: readonly string[], second: readonly string[]): string[] {
  const left = [...second];
  return first.filter((item) => !left.includes(item) || !left.splice(left.indexOf(item), 1));
}

export const differences = (what: string, expected: unknown, found: unknown): string[] =>
  JSON.stringify(expected) === JSON.stringify(found)
    ? []
    : [`${what}: expected ${JSON.stringify(expected)}, found ${JSON.stringify(found)}`];

function auditGames(ledger: Ledger, games: Game[], hasFailover: boolean): Findings {
  const [storedIds, toldIds] = [games.map(({ id }) => id), [...ledger.keys()]];
  const each = (check: (game: Game, told: NonNullable<ReturnType<Ledger['get']>>) => string[]): string[] =>
    games.flatMap((game) =>
      (ledger.has(game.id) ? check(game, ledger.get(game.id)!) : []).map((x) => `${game.id} ${x}`),
    );
  const byPeople = (game: Game): string[] => movesOf(game).filter((_, at) => game.players[game.moves[at]!.seat]!.id);

  return {
    'every acknowledged game is there': missing(toldIds, storedIds),
    'no other game is there': missing(storedIds, toldIds),
    'every acknowledged move is there': each((game, told) => missing(told.acknowledged, movesOf(game))),
    'no move is there twice, or that was refused': each((game, told) => missing(byPeople(game), told.acknowledged)),
    'no answer showed a position that was later lost': each((game, told) =>
      // With replicas, only an acknowledgement waits for them.
      [...told.histories, ...(hasFailover ? [] : told.read)].filter(
        (history) => history && !`${movesOf(game).join(' ')} `.startsWith(`${history} `),
      ),
    ),
    'every game was played to its end': each(({ result }) =>
      result?.reason === 'line' || result?.reason === 'board-full' ? [] : [`ended as ${result?.reason}`],
    ),
  };
}

function auditFeed(games: Game[], events: Event[]): string[] {
  const stories = new Map<string, string[]>(games.map(({ id }) => [id, []]));
  for (const { gameId, type, move } of events) if (type !== 'game.started') stories.get(gameId!)?.push(move ?? type);
  return games.flatMap(({ id, moves }) =>
    differences(id, ['game.created', ...moves.map(({ move }) => move), 'game.finished'], stories.get(id)),
  );
}

async function auditResults(client: RetryingClient, finished: Game[]): Promise<Findings> {
  const findings = { boards: [] as string[], players: [] as string[] };
  for (const { type, query } of KINDS) {
    const { boards, tallies } = recount(
      type,
      finished.filter((game) => game.type === type && !game.unrankedReason),
    );
    for (const [board, expected] of Object.entries(boards)) {
      const path = `/v1/leaderboards/${type}?limit=100&${board}${query}`;
      const { entries } = await read<Schema<'Leaderboard'>>(client, path);
      const found = entries.map(({ playerId, value }) => [playerId, value]);
      findings.boards.push(...differences(path, [...expected].sort(), found.sort()));
    }
    for (const id of tallies.keys()) {
      const { won, drawn, lost } = (await read<Schema<'Player'>>(client, `/v1/players/${id}`)).stats[type]!;
      findings.players.push(...differences(`${id} at ${type}`, tallies.get(id), { won, drawn, lost }));
    }
  }
  return {
    'the boards of wins, fewest moves and ratings equal a recount': findings.boards,
    "the players' tallies equal a recount": findings.players,
  };
}

export async function audit(client: RetryingClient, ledger: Ledger, hasFailover = false): Promise<Findings> {
  const [games, events] = [await readGames(client), await readFeed(client)];
  // A rating depends on the order in which games ended, which the feed keeps.
  const endings = new Map(events.filter(({ result }) => result).map(({ gameId }, at) => [gameId, at]));
  const finished = games.filter(({ result }) => result).sort((a, b) => endings.get(a.id)! - endings.get(b.id)!);
  return {
    ...auditGames(ledger, games, hasFailover),
    'the feed tells each game once, in order': auditFeed(games, events),
    'each pair has as many ranked games a day as its limit allows': breachesOfPairLimit(finished),
    ...(await auditResults(client, finished)),
  };
}
