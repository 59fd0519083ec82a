import type { Schema } from '../../contract/index.js';
import type { Route } from '../route.js';
import type { Texts } from '../text/context.js';
import type { Game, GameType } from '../types.js';
import { MADE_ON_PAGE, rememberSeating } from '../visitor/seating.js';
import { personOf, type Visitor } from '../visitor/visitor.js';
import { CLOCKS, optionsOf, type Setup } from './setup.js';

function playersOf(t: Texts, visitor: Visitor, setup: Setup, name: string): Schema<'SeatHolder'>[] {
  const { opponent, seatCount, level, rating, friendNames } = setup;
  const computer = level === 'rated' ? { computer: level, rating } : { computer: level };
  const person = personOf(visitor, name);
  return Array.from({ length: seatCount }, (_, seat) => {
    // Always by a name, which follows its owner when a rematch changes the seats.
    if (opponent === 'here')
      return { name: [name, ...friendNames][seat]?.trim() || t('players.numbered', { number: seat + 1 }) };
    return seat === 0 ? (person ?? {}) : opponent === 'link' ? { open: true } : computer;
  });
}

async function inviteFriends({ api, standing }: Visitor, { id, players }: Game): Promise<void> {
  const invitations: Record<number, string> = {};
  for (const [seat, { open }] of players.entries()) {
    if (open) invitations[seat] = (await api.gameToken(id, { kind: 'invitation', seat })).url;
    else if (standing === 'open') rememberSeating(id, { token: (await api.gameToken(id, { seat })).token });
  }
  rememberSeating(id, { invitations });
}

/** A guest who plays alone or against the computer is given their seat's token, so that the address gives nothing away. */
export async function createOwnGame({ api }: Visitor, request: Schema<'CreateGame'>): Promise<Game> {
  const people = request.players!.filter(({ computer }) => !computer);
  if (people.length > 1 || people[0]!.id !== undefined) return api.createGame(request);
  const game = await api.createGame({ ...request, metadata: MADE_ON_PAGE });
  const { token } = await api.gameToken(game.id, { seat: game.players.findIndex(({ computer }) => !computer) });
  rememberSeating(game.id, { token });
  return game;
}

/** Resolves to where the reader goes next. */
export async function startGame(
  t: Texts,
  visitor: Visitor,
  gameType: GameType,
  setup: Setup,
  name: string,
): Promise<Route> {
  const rules = {
    type: gameType.type,
    options: optionsOf(setup, gameType, t.locale),
    clock: CLOCKS[setup.clockChoice] ?? undefined,
  };
  if (setup.opponent === 'seek') {
    return { seek: (await visitor.api.seek({ ...rules, anyRoom: true, player: personOf(visitor, name)! })).id };
  }
  if (setup.opponent === 'puzzle')
    return { game: (await visitor.api.puzzle(gameType.type, personOf(visitor, name)!)).id };
  const players = playersOf(t, visitor, setup, name);
  const game = await createOwnGame(visitor, {
    ...rules,
    players: setup.side === 'second' ? [players[1]!, players[0]!, ...players.slice(2)] : players,
    randomFirst: setup.side === 'random',
    allowUndo: gameType.board ? setup.allowUndo : undefined,
  });
  if (setup.opponent === 'link') await inviteFriends(visitor, game);
  if (setup.opponent === 'here') rememberSeating(game.id, { together: true });
  return { game: game.id };
}
