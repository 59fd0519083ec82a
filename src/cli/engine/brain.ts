// The Gomocup protocol: https://plastovicka.github.io/protocl2en.htm
import { Engine } from '../../games/gomoku/engine/engine.js';
import { offeredStone, prefersWhite } from '../../games/gomoku/openings.js';
import { DEFAULT_OPTIONS, MAX_SIZE, MIN_SIZE, type Variant } from '../../games/gomoku/options.js';
import { masterSettings } from '../../games/gomoku/searching-levels.js';
import { POSITIONS_A_MS } from '../../games/gomoku/thinking.js';
import { otherSeat } from '../../games/module.js';
import type { Random } from '../../games/random.js';
import { reportOf } from './report.js';
import { Terms } from './terms.js';

export interface BrainTools {
  version: string;
  now: () => number;
  random: Random;
}

interface Stone {
  cell: number;
  isOwn: boolean;
}

/** Enough for V8 to compile the search fully before the clock runs. */
const WARM_UP_POSITIONS = 50_000;

/** Answered with ERROR; the game stays as it was. */
class ProtocolError extends Error {}

/** The engine as a tournament manager sees it: a line in, and its answer out, if it has one. */
export class Brain {
  hasEnded = false;
  private readonly engine = new Engine();
  private readonly terms = new Terms();
  private size = 0;
  private stones: Stone[] = [];
  private tableBits = 0;
  /** The lines between BOARD and DONE. */
  private boardLines: string[] | undefined;
  private isSwap2 = false;

  constructor(private readonly tools: BrainTools) {
    this.engine.setUp(DEFAULT_OPTIONS);
    this.engine.search({ positions: WARM_UP_POSITIONS });
  }

  hear(line: string): string | undefined {
    const text = line.trim();
    if (text === '') return undefined;
    const word = text.split(/\s/, 1)[0]!;
    try {
      return this.obey(word.toUpperCase(), text.slice(word.length).trim(), text);
    } catch (error) {
      if (error instanceof ProtocolError) return `ERROR ${error.message}`;
      throw error;
    }
  }

  private obey(command: string, argument: string, line: string): string | undefined {
    if (command === 'END') {
      this.hasEnded = true;
      return undefined;
    }
    if (this.boardLines) return this.readBoard(this.boardLines, command, line);

    switch (command) {
      case 'START':
        return this.start(argument);
      case 'RECTSTART': {
        const [width = '', height] = argument.split(/\s*,\s*/);
        if (width !== height) throw new ProtocolError('the board must be square');
        return this.start(width);
      }
      case 'RESTART':
        return this.start(String(this.startedSize()));
      case 'INFO': {
        const [key = '', value = ''] = argument.split(/\s+/);
        this.terms.set(key.toLowerCase(), value);
        return undefined;
      }
      case 'BEGIN':
        return this.reply(this.stones);
      case 'TURN':
        return this.reply([...this.stones, { cell: this.freeCell(argument, this.stones), isOwn: false }]);
      case 'BOARD':
      case 'SWAP2BOARD':
        this.boardLines = [];
        this.isSwap2 = command === 'SWAP2BOARD';
        return undefined;
      case 'TAKEBACK':
        return this.takeBack(this.cellOf(argument));
      case 'ABOUT':
        return `name="Parlor", version="${this.tools.version}"`;
      default:
        return `UNKNOWN ${command} is not a command that this engine knows`;
    }
  }

  private start(argument: string): string {
    const size = /^\d+$/.test(argument) ? Number(argument) : 0;
    if (size < MIN_SIZE || size > MAX_SIZE) throw new ProtocolError(`the size must be from ${MIN_SIZE} to ${MAX_SIZE}`);
    this.size = size;
    this.stones = [];
    this.tableBits = 0;
    this.terms.startGame();
    return 'OK';
  }

  private readBoard(lines: string[], command: string, line: string): string | undefined {
    if (command !== 'DONE') {
      lines.push(line);
      return undefined;
    }
    this.boardLines = undefined;
    if (this.isSwap2) return this.swap2(lines);
    const stones: Stone[] = [];
    for (const each of lines) {
      const [, place, owner] = /^(.*),\s*([12])$/.exec(each) ?? [];
      if (place === undefined) throw new ProtocolError(`expected x,y,1 or x,y,2 but got ${each}`);
      stones.push({ cell: this.freeCell(place.trim(), stones), isOwn: owner === '1' });
    }
    return this.reply(stones);
  }

  /** With no stones the engine places three. With three or five it answers SWAP to take black, or plays white's move. */
  private swap2(lines: readonly string[]): string {
    const { engine, terms, tools } = this;
    const [size, startedAt] = [this.startedSize(), tools.now()];
    if (![0, 3, 5].includes(lines.length)) throw new ProtocolError('SWAP2BOARD takes 0, 3 or 5 stones');
    const asWhite = lines.reduce<Stone[]>(
      (stones, line, index) => [...stones, { cell: this.freeCell(line, stones), isOwn: index % 2 === 1 }],
      [],
    );
    const cells = asWhite.map(({ cell }) => cell);
    const options = { size, variant: this.variant() };
    engine.setUp(options, cells);

    const isOffer = cells.length === 0;
    if (!isOffer && prefersWhite(engine, { ms: terms.thinkMs / 2, now: tools.now }))
      return this.reply(asWhite, startedAt);
    const positions = (terms.thinkMs * POSITIONS_A_MS) / 2;
    while (cells.length < 3) {
      cells.push(offeredStone(engine, { options, stones: cells, toPlace: 3 - cells.length }, positions, tools.random));
      engine.play(cells.at(-1)!);
    }
    terms.spend(tools.now() - startedAt);
    // After an offer the manager sends the whole board, since the colours are not known yet.
    this.stones = cells.map((cell, index) => ({ cell, isOwn: index % 2 === 0 }));
    return isOffer ? cells.map((cell) => `${cell % size},${Math.floor(cell / size)}`).join(' ') : 'SWAP';
  }

  private variant(): Variant {
    const { variant } = this.terms;
    if (!variant) throw new ProtocolError('the rule must be 0 (freestyle), 1 (standard) or 4 (renju)');
    return variant;
  }

  private takeBack(cell: number): string {
    if (!this.stones.some((stone) => stone.cell === cell)) throw new ProtocolError('there is no stone to take back');
    this.stones = this.stones.filter((stone) => stone.cell !== cell);
    return 'OK';
  }

  private reply(stones: Stone[], startedAt = this.tools.now()): string {
    const { engine, terms, tools } = this;
    const [size, variant] = [this.startedSize(), this.variant()];
    if (this.tableBits !== terms.tableBits) {
      this.tableBits = terms.tableBits;
      engine.forget(this.tableBits);
    }

    // The protocol never names colours: the side to move is white if it has fewer stones.
    const seat = 2 * stones.filter(({ isOwn }) => isOwn).length < stones.length ? 1 : 0;
    engine.setUp({ size, variant });
    for (const { cell, isOwn } of stones) engine.play(cell, isOwn ? seat : otherSeat(seat));
    engine.giveTurnTo(seat);
    const limit = { ms: startedAt + terms.thinkMs - tools.now(), now: tools.now };
    const [best] = engine.search(limit, masterSettings(stones.length, tools.random));
    if (!best) throw new ProtocolError('there is no legal move');

    this.stones = [...stones, { cell: best.cell, isOwn: true }];
    const report = reportOf(engine, best, size);
    terms.spend(tools.now() - startedAt);
    return `${report}\n${best.cell % size},${Math.floor(best.cell / size)}`;
  }

  private startedSize(): number {
    if (this.size === 0) throw new ProtocolError('send START first');
    return this.size;
  }

  private cellOf(text: string): number {
    const size = this.startedSize();
    const [, x, y] = /^(\d+)\s*,\s*(\d+)$/.exec(text) ?? [];
    if (x === undefined || Number(x) >= size || Number(y) >= size) {
      throw new ProtocolError(`expected x,y from 0 to ${size - 1} but got ${text || 'nothing'}`);
    }
    return Number(y) * size + Number(x);
  }

  private freeCell(text: string, stones: readonly Stone[]): number {
    const cell = this.cellOf(text);
    if (stones.some((stone) => stone.cell === cell)) throw new ProtocolError(`${text} is taken`);
    return cell;
  }
}
