import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { createRandom } from '../../src/games/random.js';
import { variantOf } from '../../src/games/scene.js';
import { seatsToMove, withMove } from '../../src/games/turns.js';
import { loadDictionaries, openDictionaries } from '../../src/core/service/dictionaries/index.js';
import { loadMessages } from '../../src/core/service/messages.js';

export const messages = loadMessages({ modules: BUILT_IN_GAMES });

let dictionaries;

/** A game as the API would answer it, with any scene. */
export function sampleGame(fields): any {
  const game = {
    id: 'g_sample',
    type: 'sample',
    options: {},
    status: fields.result ? 'finished' : 'active',
    turn: fields.result ? null : 0,
    viewer: null,
    players: [{ id: 'ann', name: 'Ann' }, { computer: 'medium' }],
    moves: [],
    result: null,
    offer: null,
    series: { round: 1, wins: [0, 0], draws: 0 },
    ...fields,
  };
  const { turn, result } = game;
  return {
    toMove: turn === null ? [] : [turn],
    isFree: turn === null && !result,
    ...game,
    result: result && { winners: result.winner === null ? [] : [result.winner], ...result },
  };
}

/** `moves` are typed ones, or how many the game's own hints should play. */
export function playedGame(typeOrModule, moves: string[] | number, given = {}, fields: any = {}) {
  const module = BUILT_IN_GAMES.find(({ type }) => type === typeOrModule) ?? typeOrModule;
  const seatCount = fields.players?.length ?? Math.max(module.seats.min, Math.min(2, module.seats.max));
  dictionaries ??= openDictionaries(loadDictionaries());
  const tools = {
    random: createRandom(fields.seed ?? 'sample'),
    dictionaries,
    now: () => 0,
    thinkMs: 5,
    repeatable: true,
  };
  const options = module.resolveOptions(given, dictionaries);
  const position = module.start(options, Array(seatCount).fill(null), tools);
  let table: any = { options, position, moves: [], seatCount, left: [] };
  const seenBy = (seat, finished = false) => ({ ...table, state: module.view(table, seat, finished) });
  for (const typed of typeof moves === 'number' ? Array(moves).fill(null) : moves) {
    if (module.ending(table)) break;
    const seat = module.turn ? seatsToMove(module, table)[0] : table.moves.length % seatCount;
    const chosen = () => module.choose?.(seenBy(seat), seat, 'medium', tools) ?? module.hint(seenBy(seat), seat, tools);
    const played = module.play(table, { ...(typed ? { move: typed } : chosen()), seat }, tools);
    table = withMove(module, table, played);
  }
  const ending = module.ending(table);
  const places = Array.from({ length: seatCount }, (_, seat) => ((ending?.winner ?? seat) === seat ? 1 : 2));
  const result = ending && { winner: null, places, ...ending };
  const [viewer, turn] = [fields.viewer ?? null, result ? null : module.turn ? seatsToMove(module, table)[0] : null];
  const seen = seenBy(viewer, result !== null);
  const scene = {
    ...module.scene(seen, { viewer, turn, toMove: turn === null ? [] : [turn], finished: result !== null }),
    variant: variantOf(module.options, options),
  };
  const players = [...sampleGame({}).players, {}, {}].slice(0, seatCount);
  return sampleGame({
    type: module.type,
    options,
    players,
    moves: table.moves,
    state: seen.state,
    result,
    turn,
    scene,
    ...fields,
  });
}
