// One random game of a module, with every rule of the interface checked on the way.
import { isDeepStrictEqual } from 'node:util';
import {
  LEVELS,
  seatsUpTo,
  type GameModule,
  type Level,
  type MoveInput,
  type OptionSpec,
  type PlayedMove,
  type Seat,
  type ThinkingTools,
  type Viewing,
} from '../../games/module.js';
import { isCooperative } from '../../games/places.js';
import { createRandom, type Random } from '../../games/random.js';
import { Refusal } from '../../games/refusal.js';
import { seatsInPlay, seatsToMove, seenAt, withMove, withRoundSettled } from '../../games/turns.js';
import type { Dictionaries } from '../../games/words/dictionary.js';
import { Breach, checkEnding, checkMoveFields, checkViews, insist, keptAsJson } from './declarations.js';
import { checkDeal, checkSecrets } from './leaks.js';
import { cpuMs, type AnyTable } from './match.js';
import { offeredMoves } from './offered-moves.js';

export interface Surroundings {
  dictionaries: Dictionaries;
  /** The English messages, the game's own among them under its type. */
  messages: Readonly<Record<string, string>>;
}

const MOST_MOVES = 3000;
const MOST_SEATS = 8;
/** Numbers are tried near their least, which keeps games short. */
const OPTION_SPAN = 8;
const MOVES_BEFORE_TIME_IS_UP = 20;
const CHANCE = {
  usualOption: 0.3,
  leaving: 0.05,
  playingAsPerson: 0.3,
  hint: 0.1,
  strongLevel: 0.1,
  analysis: 0.05,
  searchForLeaks: 0.5,
};
const THINK_MS = 2;
const NONSENSE = [' ', 'zz99', 'qqqq', '🙂', 'a0', '-1', '__proto__', '9'.repeat(100)];
const COMMON_REFUSALS = ['invalid-request', 'hint-not-allowed'];

function randomValue(spec: OptionSpec, random: Random, languages: readonly string[]): unknown {
  const { values, minimum, maximum = Infinity, type, isDictionary } = spec;
  if (random.next() < CHANCE.usualOption) return undefined;
  if (isDictionary || values) return random.pick(isDictionary ? languages : values!);
  if (type === 'boolean') return random.next() < 0.5;
  return minimum === undefined ? undefined : Math.min(maximum, minimum + random.below(OPTION_SPAN));
}

export class Playout {
  /** After the start, and after each move or leaver. */
  readonly tables: AnyTable[] = [];
  /** The function of the module that was called last. */
  doing = 'resolveOptions';
  private readonly random: Random;

  constructor(
    private readonly rules: GameModule,
    private readonly surroundings: Surroundings,
    private readonly seed: string,
  ) {
    this.random = createRandom(seed);
  }

  /** The first rule that the module breaks, if it breaks one. */
  fault(): string | undefined {
    try {
      this.playThrough();
      return undefined;
    } catch (error) {
      if (error instanceof Breach) return `${error.message}.`;
      const isFrozen = /read only|not extensible|Cannot delete/.test(String(error));
      const advice = isFrozen ? 'changed what it was given, where it must make a copy' : 'threw';
      return `${this.doing} ${advice}: ${(error as Error | undefined)?.stack?.split('\n', 3).join('\n') ?? error}`;
    }
  }

  /** How far the game had come. */
  story(): string {
    if (this.tables.length === 0) return 'The game had not started.';
    const { options, seatCount, left, moves } = this.table;
    const played = moves.slice(-40).map(({ move, action }) => move ?? action);
    return `Options: ${JSON.stringify(options)}. Seats: ${seatCount}. Left: ${left.join(', ') || 'none'}. Last moves: ${played.join(' ') || 'none'}.`;
  }

  private get table(): AnyTable {
    return this.tables.at(-1)!;
  }

  private readonly hasMessage = (key: string): boolean =>
    `${this.rules.type}.${key}` in this.surroundings.messages || key in this.surroundings.messages;

  private happens(event: keyof typeof CHANCE): boolean {
    return this.random.next() < CHANCE[event];
  }

  private tools(seed = `${this.seed} ${this.random.next()}`): ThinkingTools {
    const { dictionaries } = this.surroundings;
    return { dictionaries, random: createRandom(seed), now: cpuMs, thinkMs: THINK_MS, repeatable: true };
  }

  /** Calls a function of the module twice, with the same tools. */
  private pure<T>(name: string, call: (tools: ThinkingTools) => T): T {
    this.doing = name;
    const seed = `${this.seed} ${this.random.next()}`;
    const result = keptAsJson(call(this.tools(seed)), `what ${name} gives`);
    insist(
      isDeepStrictEqual(result, call(this.tools(seed))),
      `${name} gives two results for the same input. Take chance from tools.random, and keep nothing between calls`,
    );
    return result;
  }

  /** `undefined` if it is refused, as it may be only with a code that is declared. */
  private unlessRefused<T>(call: () => T): T | undefined {
    try {
      return call();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const declared = [...COMMON_REFUSALS, ...(this.rules.refusalCodes ?? [])];
      insist(
        declared.includes(error.code),
        `${this.doing} refuses with ${error.code}, which is not one of refusalCodes`,
      );
      return undefined;
    }
  }

  private start(): void {
    const { rules, random } = this;
    const { dictionaries } = this.surroundings;
    const values = rules.options.map((spec) => [spec.name, randomValue(spec, random, Object.keys(dictionaries))]);
    const resolve = (given: object): unknown =>
      this.pure('resolveOptions', () => rules.resolveOptions(given, dictionaries));
    const startWith = (options: unknown): AnyTable => {
      const most = Math.min(
        rules.seats.max,
        rules.maxSeats?.(options) ?? Infinity,
        Math.max(MOST_SEATS, rules.seats.min),
      );
      const seatCount = rules.seats.min + random.below(most - rules.seats.min + 1);
      const computers = seatsUpTo(seatCount).map(() => (rules.choose ? random.pick([null, ...LEVELS]) : null));
      return {
        options,
        position: this.pure('start', (tools) => rules.start(options, computers, tools)),
        moves: [],
        seatCount,
        left: [],
      };
    };
    const chosen = Object.fromEntries(values.filter(([, value]) => value !== undefined));
    this.tables.push(
      keptAsJson(this.unlessRefused(() => startWith(resolve(chosen))) ?? startWith(resolve({})), 'table'),
    );
    const teams = rules.teams?.(this.table.options, this.table.seatCount);
    insist(
      !teams || (teams.length === this.table.seatCount && teams.every(Number.isInteger)),
      `teams needs a whole number for each of ${this.table.seatCount} seats, not ${JSON.stringify(teams)}`,
    );
    this.doing = 'start or view';
    checkDeal(rules, this.table, (seed) => this.tools(seed));
    const unranked = rules.unrankedReason?.(this.table.options, dictionaries);
    insist(!unranked || rules.unrankedReasons?.includes(unranked), `${unranked} is not one of unrankedReasons`);
  }

  private playThrough(): void {
    const { rules } = this;
    for (const reason of rules.endReasons) insist(this.hasMessage(`end.${reason}`), `messages.en needs end.${reason}`);
    this.start();
    for (;;) {
      const { table } = this;
      let ending = this.pure('ending', () => rules.ending(table));
      if (!ending && !this.step()) {
        insist(rules.timer, 'the game is not over, but no move that its computer, hint or scene offers is legal');
        ending = this.pure('timer.ending', () => rules.timer!.ending(table));
      }
      if (ending) {
        checkEnding(rules, table, ending);
        return this.finish();
      }
      insist(table.moves.length < MOST_MOVES, `the game is not over after ${MOST_MOVES} moves`);
    }
  }

  private finish(): void {
    const { rules, table } = this;
    const position = rules.finish ? this.pure('finish', (tools) => rules.finish!(table, tools)) : table.position;
    this.doing = 'view, scene or score, at the end,';
    checkViews(rules, { ...table, position }, { turn: null, toMove: [], finished: true }, this.hasMessage);
    for (const seat of seatsUpTo(table.seatCount)) {
      insist(
        Number.isFinite(rules.score ? rules.score({ ...table, position }, seat) : 0),
        `the score of seat ${seat} is not a number`,
      );
    }
  }

  /** Plays one move or resignation, unless no seat can act or the time is up. */
  private step(): boolean {
    const { rules, table, random } = this;
    const playing = seatsInPlay(table);
    const hasTurns = !!(rules.toMove ?? rules.turn);
    const name = rules.toMove ? 'toMove' : 'turn';
    const toMove = this.pure(name, () => seatsToMove(rules, table));
    insist(
      toMove.length > 0 && toMove.every((seat) => playing.includes(seat)),
      `${name} gives ${toMove.join(', ') || 'nobody'}, but the seats in play are ${playing.join(', ')}`,
    );
    const viewing = { turn: hasTurns && toMove.length === 1 ? toMove[0]! : null, toMove, finished: false };
    this.doing = 'viewMove, view or scene';
    checkViews(rules, table, viewing, this.hasMessage);

    if (rules.timer && table.moves.length >= MOVES_BEFORE_TIME_IS_UP) return false;
    if (playing.length > 2 && this.happens('leaving') && this.leave(random.pick(playing))) return true;

    const hasRoom =
      table.seatCount < Math.min(MOST_SEATS, rules.seats.max, rules.maxSeats?.(table.options) ?? Infinity);
    for (const seat of random.shuffled(!hasTurns && hasRoom ? [...toMove, table.seatCount] : toMove)) {
      const next = this.move({ ...table, seatCount: Math.max(table.seatCount, seat + 1) }, seat, {
        ...viewing,
        viewer: seat,
      });
      if (next) this.tables.push(next);
      // Where turns are free, it is enough that somebody can move.
      if (next || hasTurns) return next !== undefined;
    }
    return false;
  }

  /** Unless the service would end the game for it. */
  private leave(seat: Seat): boolean {
    const { rules, table } = this;
    const without = { ...table, left: [...table.left, seat] };
    const teams = rules.teams?.(table.options, table.seatCount);
    if (teams && !isCooperative(teams) && isCooperative(seatsInPlay(without).map((each) => teams[each]!))) return false;
    const { round, ...rest } = withRoundSettled(rules, without);
    let next: AnyTable = round ? { ...rest, round } : rest;
    if (table.round && !round) {
      const moves = table.moves.slice(table.round.firstMove);
      const began = { ...rest, position: table.round.position, moves: table.moves.slice(0, table.round.firstMove) };
      const playAgain = (at: AnyTable, move: PlayedMove): AnyTable => ({
        ...at,
        position: rules.play(at, move, this.tools()).position,
        moves: [...at.moves, move],
      });
      next = this.unlessRefused(() => moves.reduce(playAgain, began)) ?? next;
    }
    this.tables.push(keptAsJson(next, 'table'));
    return true;
  }

  private move(table: AnyTable, seat: Seat, viewing: Viewing): AnyTable | undefined {
    const { rules, random } = this;
    const { choose, hint, dial, board } = rules;
    const seen = Object.freeze(seenAt(rules, table, seat));
    keptAsJson(seen.state, 'state');
    const attempt = (input: MoveInput): AnyTable | undefined => this.unlessRefused(() => this.play(table, input, seat));
    const advised = (name: string, advise: (tools: ThinkingTools) => MoveInput): AnyTable | undefined => {
      const input = this.unlessRefused(() => this.pure(name, advise));
      const next = input && attempt(input);
      insist(next || (!input && name === 'hint'), `${name} gives ${JSON.stringify(input)}, which is not a legal move`);
      return next;
    };
    const asComputer = (): AnyTable | undefined => {
      const level: Level = random.pick(this.happens('strongLevel') ? LEVELS : ['easy', 'medium']);
      const setting = random.next() / 2;
      if (hint && (!choose || this.happens('hint'))) return advised('hint', (tools) => hint(seen, seat, tools));
      if (dial && this.happens('strongLevel'))
        return advised('dial.choose', (tools) => dial.choose(seen, seat, setting, tools));
      return choose && advised(`the ${level} computer`, (tools) => choose(seen, seat, level, tools));
    };
    const asPerson = (): AnyTable | undefined => {
      this.doing = 'scene';
      const scene = rules.scene(seen, viewing);
      const language = (table.options as Record<string, string>)[
        rules.options.find((spec) => spec.isDictionary)?.name ?? ''
      ];
      const listed = [...(rules.legalMoves?.(seen, seat) ?? []), ...(rules.exampleMoves?.(seen, seat) ?? [])];
      const moves = random.shuffled(listed).map((move) => ({ move }));
      for (const input of [...moves, ...offeredMoves(scene, language, this.tools())]) {
        const next = attempt(input);
        if (next) return next;
      }
      return undefined;
    };

    this.doing = 'view, viewMove or sample';
    if (this.happens('searchForLeaks')) checkSecrets(rules, table, viewing, () => this.tools(this.seed));
    const move = random.pick(NONSENSE);
    attempt({ move });
    this.doing = 'looksLikeMove';
    rules.looksLikeMove?.(seen, seat, move, this.surroundings.dictionaries);
    if (rules.legalMoves?.(seen, seat).length === 0) return asPerson();
    if (board && this.happens('analysis'))
      advised('board.analyse', (tools) => ({ move: board.analyse(seen, tools).best[0]!.move }));
    return this.happens('playingAsPerson') ? (asPerson() ?? asComputer()) : (asComputer() ?? asPerson());
  }

  private play(table: AnyTable, input: MoveInput, seat: Seat): AnyTable {
    const { rules } = this;
    checkMoveFields(rules, 'input', input);
    const { position, move: played } = this.pure(`play of ${JSON.stringify(input)}`, (tools) =>
      rules.play(table, { ...input, seat }, tools),
    );
    insist(
      played?.seat === seat && position !== undefined,
      `play must give {position, move}, and the move's seat must be ${seat}`,
    );
    checkMoveFields(rules, 'played', played);
    this.doing = 'toMove';
    const next = keptAsJson(withMove(rules, table, { position, move: played }), 'table');
    if (rules.board?.undo) {
      const undone = this.pure('board.undo', () => rules.board!.undo!(next));
      insist(isDeepStrictEqual(undone, table.position), `board.undo does not take back ${played.move}`);
    }
    return next;
  }
}
