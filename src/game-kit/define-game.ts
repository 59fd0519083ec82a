import { looksLikeCell } from '../games/board/read-cell.js';
import type { GameMessages, GameModule, Level, Seat, Seen, Table, ThinkingTools, Tools } from '../games/module.js';
import { Refusal } from '../games/refusal.js';
import { seatsInPlay, seenAt } from '../games/turns.js';
import { GeneralComputer } from './computer/general-computer.js';
import type { Rules } from './computer/rules.js';
import { buttonsFor, passedSeats } from './scene-defaults.js';
import { matchTyped, movesByName, splitMoves } from './typed-moves.js';

/** Any field of a module may be given too, and then takes the place of the one that would be made. */
export type GameDefinition<Options, Position, State = Position> = Partial<GameModule<Options, Position, State>> &
  Pick<GameModule<Options, Position, State>, 'type' | 'messages' | 'start' | 'ending' | 'scene'> & {
    /** Reads a move that is not in `legalMoves`, such as any word. Gives it as it is to be recorded, or refuses it. */
    readMove?(seen: Seen<Options, State>, typed: string, seat: Seat, tools: Tools): string | undefined;
    /** The position after one of `legalMoves`. */
    apply?(table: Table<Options, Position>, move: string, seat: Seat, tools: Tools): Position;
    /** The best of `legalMoves`. `master` and hints play it, and lower levels mix it with random moves. */
    bestMove?(seen: Seen<Options, State>, seat: Seat, tools: ThinkingTools): string;
    /** With `false`, a game that has no computer of its own does not get the general one. */
    computer?: boolean;
  };

/** Otherwise a level plays any legal move. */
const CHANCE_OF_BEST: Readonly<Record<Level, number>> = { easy: 0.2, medium: 0.55, hard: 0.85, master: 1 };
const MOST_SUGGESTIONS = 3;

const ILLEGAL_MOVE: Readonly<Record<string, string>> = {
  en: 'That is not a move here. Try {suggestions}.',
  ru: 'Такого хода нет. Попробуйте {suggestions}.',
  zh: '不能这样走。试试 {suggestions}。',
};

function nextInOrder(table: Table<unknown, unknown>): Seat {
  const last = table.moves.at(-1)?.seat ?? -1;
  const playing = seatsInPlay(table);
  return playing.find((seat) => seat > last) ?? playing[0]!;
}

function withDefaultMessages(
  { type, messages }: Pick<GameModule, 'type' | 'messages'>,
  refusesByList: boolean,
): GameModule['messages'] {
  const all: Record<string, GameMessages> = { ...messages };
  for (const [locale, text] of Object.entries(refusesByList ? ILLEGAL_MOVE : {})) {
    all[locale] = { 'refusal.illegal-move': text, ...all[locale] };
  }
  return { ...all, en: { commands: String(type).replaceAll('-', ''), ...all.en } };
}

/** Makes a whole game module of the few things that only its author can know. */
export function defineGame<Options, Position, State = Position>(
  definition: GameDefinition<Options, Position, State>,
): GameModule<Options, Position, State> {
  type Module = GameModule<Options, Position, State>;
  const { legalMoves, readMove, apply, bestMove, computer = true, ...given } = definition;
  if (!given.play && !(legalMoves && apply)) throw new TypeError('a game needs legalMoves and apply, or its own play');
  if (bestMove && !legalMoves) throw new TypeError('bestMove needs legalMoves, from which the lower levels choose');
  if (given.hiddenInformation && !given.view) throw new TypeError('a game with hiddenInformation needs a view');
  if (typeof given.scene !== 'function') throw new TypeError('a game needs a scene, which says what it looks like');

  const { options = [], view = ({ position }) => position as unknown as State } = given;
  const messages = withDefaultMessages(given, !given.play);
  const namedBy = (prefix: string): string[] =>
    Object.keys(messages.en).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));

  const names = movesByName(messages);
  const viewing = { ...given, view };
  const listing = legalMoves && { ...given, legalMoves };

  const play: Module['play'] = (table, { seat, move: typed = '' }, tools) => {
    const seen = seenAt(viewing, table, seat);
    const legal = legalMoves!(seen, seat);
    const move = matchTyped(typed, legal, names) ?? readMove?.(seen, typed, seat, tools);
    if (move !== undefined) return { position: apply!(table, move, seat, tools), move: { seat, move } };
    const suggestions = legal.slice(0, MOST_SUGGESTIONS);
    throw new Refusal('illegal-move', `That is not a move here. Try ${suggestions.join(', ')}.`, { suggestions });
  };

  const scene: Module['scene'] = (seen, looking) => {
    const buttons = listing && buttonsFor(listing, seen, looking);
    const passed = listing && !given.toMove ? passedSeats(listing, seen, looking) : [];
    return {
      input: 'text',
      ...(buttons && { buttons }),
      ...(passed.length > 0 && { passed }),
      ...given.scene(seen, looking),
    };
  };

  /** A cell of the board is meant as a move, and earns an answer, even where it cannot be played. */
  const looksLikeMove: Module['looksLikeMove'] = (seen, seat, text) => {
    if (matchTyped(text, legalMoves!(seen, seat), names) !== undefined) return true;
    const { parts } = given.scene(seen, { viewer: null, turn: null, toMove: [], finished: false });
    const grid = parts.find((part) => part.kind === 'grid');
    return (
      !!grid && grid.style !== 'discs' && looksLikeCell(text, { rows: grid.rows.length, columns: grid.rows[0]!.length })
    );
  };

  const rules = { turn: nextInOrder, ...given, view, legalMoves, apply };
  const isSearchable =
    legalMoves && apply && (rules.turn || given.toMove) && (given.sample || !given.hiddenInformation);
  const general = isSearchable ? new GeneralComputer(rules as Rules) : undefined;
  const isOpen = !given.toMove && !given.viewMove && !given.hiddenInformation;

  return {
    seats: { min: 2, max: 2 },
    options,
    actions: namedBy('action.'),
    endReasons: namedBy('end.'),
    refusalCodes: namedBy('refusal.'),
    resolveOptions: (chosen) =>
      Object.fromEntries(
        options.map((spec) => [spec.name, chosen[spec.name as keyof Options] ?? spec.default]),
      ) as Options,
    turn: nextInOrder,
    play,
    view,
    ...(legalMoves && { legalMoves, looksLikeMove }),
    ...(computer && !bestMove && !given.choose && (general?.fields as Partial<Module> | undefined)),
    ...(general && isOpen && { board: { splitMoves, analyse: (seen, tools) => general.analyse(seen, tools) } }),
    ...(bestMove && {
      choose: (seen, seat, level, tools) => ({
        move:
          tools.random.next() < CHANCE_OF_BEST[level]
            ? bestMove(seen, seat, tools)
            : tools.random.pick(legalMoves!(seen, seat)),
      }),
    }),
    ...given,
    messages,
    scene,
  };
}
