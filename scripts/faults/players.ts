import type { Schema } from '../../src/contract/index.js';
import { type Answer, pick, type RetryingClient } from './client.js';

export type Game = Schema<'Game'>;

/** The acknowledged history of one game. */
export interface Told {
  /** Each move that was answered with a 2xx, as `number:seat:cell`. */
  acknowledged: string[];
  /** Each list of moves that the answer to a change showed. */
  histories: Set<string>;
  /** And each that a read showed. */
  read: Set<string>;
}

export type Ledger = Map<string, Told>;

/** Few, so that several games of one player often end at once. */
export const PLAYERS = ['ann', 'bob', 'cat', 'dan', 'eve', 'fay'];
export const KINDS = [
  { type: 'tic-tac-toe', options: {}, query: '' },
  { type: 'gomoku', options: { size: 6 }, query: '&size=6' },
] as const;

/** So that even a short run takes one pair past its daily limit. */
const REGULARS_CHANCE = 0.25;
const DOUBLE_TAP_CHANCE = 0.25;
/** The error codes that the slower of two simultaneous moves may get. */
const LOST_RACE = ['version-conflict', 'game-over'];

export const movesOf = ({ moves }: Game): string[] => moves.map(({ seat, move }, index) => `${index}:${seat}:${move}`);

function freeCells({ state }: Game): string[] {
  return (state as { rows: string[] }).rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === '.' ? `${String.fromCharCode(97 + x)}${y + 1}` : [])),
  );
}

function newGameRequest(): unknown {
  const { type, options } = pick(KINDS);
  if (Math.random() < REGULARS_CHANCE) return { type, options, players: PLAYERS.slice(0, 2).map((id) => ({ id })) };
  const id = pick(PLAYERS);
  const opponent = Math.random() < 0.3 ? { computer: 'easy' } : { id: pick(PLAYERS.filter((other) => other !== id)) };
  return { type, options, players: Math.random() < 0.5 ? [{ id }, opponent] : [opponent, { id }] };
}

export async function playGame(client: RetryingClient, ledger: Ledger): Promise<void> {
  const created = await client.post<Game>('/v1/games', newGameRequest());
  if (created.status !== 201) throw new Error(`A game could not be created: ${JSON.stringify(created.body)}`);
  await playOut(client, ledger, created.body);
}

/** Plays a game to its end at random, now and then sending two different moves for the same turn. */
export async function playOut(client: RetryingClient, ledger: Ledger, start: Game): Promise<void> {
  let game = start;
  const path = `/v1/games/${game.id}`;
  const told: Told = { acknowledged: [], histories: new Set([movesOf(game).join(' ')]), read: new Set() };
  ledger.set(game.id, told);

  const send = async (move: string): Promise<Answer<Game>> => {
    const { turn: seat, version, moves } = game;
    const answer = await client.post<Game>(`${path}/moves`, { move, seat, version });
    if (answer.status === 200) {
      told.acknowledged.push(`${moves.length}:${seat}:${move}`);
      told.histories.add(movesOf(answer.body).join(' '));
    } else if (!LOST_RACE.includes(answer.body.code!))
      client.surprises.push(`${path} refused with ${answer.body.code}`);
    return answer;
  };

  while (game.status !== 'finished') {
    const answers: Answer<Game>[] = [];
    if (game.players[game.turn!]!.computer) {
      // A fault cut the computer's reply short, so wait for another instance to make it.
      answers.push(await client.get<Game>(`${path}?afterVersion=${game.version}&waitSeconds=5`));
    } else {
      const cells = freeCells(game);
      const taps = new Set(Math.random() < DOUBLE_TAP_CHANCE ? [pick(cells), pick(cells)] : [pick(cells)]);
      answers.push(...(await Promise.all([...taps].map(send))));
    }
    if (answers.filter(({ status }) => status === 200).length !== 1) answers.push(await client.get<Game>(path));
    const shown = answers.filter(({ status }) => status === 200).map(({ body }) => body);
    // Gone: the audit will say so.
    if (shown.length === 0) return;
    for (const each of shown) told.read.add(movesOf(each).join(' '));
    game = shown.at(-1)!;
  }
}
