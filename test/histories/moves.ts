import { TYPES } from './feature.js';
import type { World } from './world.js';

const CELLS = ['a1', 'b1', 'c1', 'a2', 'b2', 'c2', 'a3', 'b3', 'c3'];
const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map((at) => CELLS[at]));

/** Wins where it can, and else builds towards two lines at once. It blocks only the computer, so people's games are short. */
function moveIn({ type, moves, turn, players }): string {
  if (type === 'connect-four') return turn === 0 ? '1' : '7';
  const holder = (cell: string) => moves.find(({ move }) => move === cell)?.seat;
  const linesThrough = (cell: string, seat: number, marks: number) =>
    LINES.filter((line) => line.includes(cell) && !line.some((each) => holder(each) === 1 - seat)).filter(
      (line) => line.filter((each) => holder(each) === seat).length === marks,
    ).length;
  const worth = (cell: string) =>
    1000 * linesThrough(cell, turn, 2) +
    (players[1 - turn].computer ? 100 : -100) * linesThrough(cell, 1 - turn, 2) +
    10 * linesThrough(cell, turn, 1) +
    linesThrough(cell, turn, 0);
  return CELLS.filter((cell) => holder(cell) === undefined).sort((a, b) => worth(b) - worth(a))[0];
}

/** Makes up to `count` moves, by REST or in the game's room. Gives the game, or `undefined` after a refusal. */
export async function makeMoves(world: World, game, count: number, via = 'rest') {
  if (!TYPES.includes(game?.type)) return game;
  for (; count > 0 && game?.status === 'active' && !game.players[game.turn].computer; count--) {
    const [room, move] = [world.roomWithId(game.room), moveIn(game)];
    const player = Object.values(world.players).find(({ id }) => id === game.players[game.turn].id);
    if (via === 'chat' && room && player) {
      const answer = await world.say(room, player, `/move ${move}`);
      const { origins } = world.played.get(game.id) ?? {};
      if (origins && answer.code === 'moved') origins[player.id] = room;
      game = answer.code === 'moved' ? answer.game : undefined;
    } else game = await world.attempt('POST', `/v1/games/${game.id}/moves`, { move, seat: game.turn });
  }
  return game;
}

export const ENDINGS = ['win', 'win', 'resign', 'resign', 'draw', 'none', 'unplayed'];

export async function playTo(world: World, game, ending: string, via = 'rest') {
  game = await makeMoves(world, game, { win: 9, unplayed: 0 }[ending] ?? 2, via);
  if (game?.status !== 'active') return;
  const command = (name: string, seat: number) => world.attempt('POST', `/v1/games/${game.id}/${name}`, { seat });
  if (ending === 'resign') await command('resign', game.toMove[0]);
  if (ending === 'draw' && game.players.length === 2 && !game.players.some(({ computer }) => computer))
    for (const seat of [0, 1]) await command('draw', seat);
}
