import { setTimeout as sleep } from 'node:timers/promises';
import type { Schema } from '../../src/contract/index.js';
import { differences, type Findings, read } from './audit.js';
import type { RetryingClient } from './client.js';
import { type Game, type Ledger, PLAYERS, playOut } from './players.js';

type Tournament = Schema<'Tournament'>;
type Seek = Schema<'Seek'>;

const TYPE = 'tic-tac-toe';
const ENTRANTS = PLAYERS.slice(0, 4);
/** Each of the entrants meets each other one. */
const TOURNAMENT_GAMES = 6;
const SEEKERS_AT_ONCE = 4;
/** A tournament that makes no new round for so long is left for the audit to find. */
const STALL_MS = 60_000;

/** Games that the service starts by itself, when a round ends or two seeks meet. */
export class Competitions {
  private readonly tournamentIds: string[] = [];
  private readonly seeks: Seek[] = [];

  constructor(
    private readonly client: RetryingClient,
    private readonly ledger: Ledger,
  ) {}

  summary(): string {
    return `${this.tournamentIds.length} tournaments and ${this.seeks.length} seeks`;
  }

  async playTournament(): Promise<void> {
    const request = { type: TYPE, format: 'round-robin', players: ENTRANTS.map((id) => ({ id })) };
    const { id } = await this.post<Tournament>('/v1/tournaments', request);
    this.tournamentIds.push(id);
    await this.post(`/v1/tournaments/${id}/start`, {});
    for (let playedAt = performance.now(); performance.now() - playedAt < STALL_MS; await sleep(100)) {
      const { status, rounds } = await read<Tournament>(this.client, `/v1/tournaments/${id}`);
      const gameIds = rounds.flatMap(({ pairings }) => pairings.flatMap((pairing) => pairing.gameIds));
      const unplayed = gameIds.filter((gameId) => !this.ledger.has(gameId));
      if (status !== 'running') return;
      if (unplayed.length === 0) continue;
      await this.playGames(unplayed);
      playedAt = performance.now();
    }
  }

  async playSeeks(): Promise<void> {
    const seek = async (_: unknown, number: number): Promise<Seek> => {
      let found = await this.post<Seek>('/v1/seeks', { type: TYPE, player: { id: `seeker-${number}` } });
      while (found.status === 'waiting') found = await read<Seek>(this.client, `/v1/seeks/${found.id}?waitSeconds=5`);
      return found;
    };
    const seeks = await Promise.all(Array.from({ length: SEEKERS_AT_ONCE }, seek));
    this.seeks.push(...seeks);
    await this.playGames([...new Set(seeks.flatMap(({ gameId }) => gameId ?? []))]);
  }

  async audit(): Promise<Findings> {
    return {
      'every tournament ended, with the points of its games': (
        await Promise.all(this.tournamentIds.map((id) => this.auditTournament(id)))
      ).flat(),
      'every seek met one other, in a game of those two': (
        await Promise.all(this.seeks.map((seek) => this.auditSeek(seek)))
      ).flat(),
    };
  }

  private async auditTournament(id: string): Promise<string[]> {
    const { status, standings } = await read<Tournament>(this.client, `/v1/tournaments/${id}`);
    const { games } = await read<Schema<'GameList'>>(this.client, `/v1/games?tournament=${id}`);
    const pointsIn = ({ players, result }: Game, playerId: string | null): number => {
      const seat = players.findIndex((player) => player.id === playerId);
      return seat < 0 ? 0 : result?.winner === null ? 0.5 : Number(result?.winner === seat);
    };
    const earned = standings.map(({ playerId }) => games.reduce((sum, game) => sum + pointsIn(game, playerId), 0));
    return differences(
      id,
      ['finished', TOURNAMENT_GAMES, earned],
      [status, games.length, standings.map(({ points }) => points)],
    );
  }

  private async auditSeek({ id, status, gameId }: Seek): Promise<string[]> {
    if (gameId === null) return [`${id} is ${status}`];
    const { players } = await read<Game>(this.client, `/v1/games/${gameId}`);
    const seekers = this.seeks.filter((seek) => seek.gameId === gameId).map(({ playerId }) => playerId);
    return differences(id, seekers.sort(), players.map((player) => player.id).sort());
  }

  private async playGames(ids: string[]): Promise<void> {
    await Promise.all(
      ids.map(async (id) => playOut(this.client, this.ledger, await read(this.client, `/v1/games/${id}`))),
    );
  }

  private async post<T>(path: string, request: object): Promise<T> {
    const { status, body } = await this.client.post<T>(path, request);
    if (status >= 300) throw new Error(`${path} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }
}
