import { randomBytes } from 'node:crypto';
import type { Schema } from '../../../contract/index.js';
import type { GameModule } from '../../../games/module.js';
import { invalidField } from '../../../games/refusal.js';
import { avoiding } from '../../../games/words/dictionary.js';
import { readClock } from '../../play/clock.js';
import type { Hosting, Options, Setup, Step } from '../../play/game.js';
import { createGame, type Order } from '../../play/start.js';
import type { Transaction } from '../../store/transaction.js';
import { type Context, playContextOf } from '../context.js';
import { deniedWordsIn, ladderOf } from '../rooms/settings.js';
import { withAdaptiveRatings } from './adaptive.js';

const LARGEST_METADATA = 1024;

export const randomText = (): string => randomBytes(16).toString('base64url');

/** `kind` is a letter that says what it names. */
export const newId = (kind: string): string => `${kind}_${randomBytes(12).toString('hex')}`;

export async function setupOf(
  tx: Transaction,
  request: Omit<Schema<'CreateGame'>, 'type' | 'options'>,
  hosting: Hosting | null = null,
): Promise<Setup> {
  const { allowUndo = true, computerReply = 'auto', ranked = true, seed = null, room = null, metadata } = request;
  if (metadata && Buffer.byteLength(JSON.stringify(metadata)) > LARGEST_METADATA) {
    throw invalidField('/metadata', `must not be over ${LARGEST_METADATA} bytes of JSON.`);
  }
  const clock = readClock(request.clock);
  const ladder = room === null ? null : await ladderOf(tx, room);
  return { allowUndo, computerReply, clock, wantsRanked: ranked, seed, metadata, room, ladder, hosting };
}

/** A room may have changed its ladder since the last round. A series between two rooms stays on none. */
export async function onPresentLadder(tx: Transaction, setup: Setup): Promise<Setup> {
  return setup.ladder === null ? setup : { ...setup, ladder: await ladderOf(tx, setup.room!) };
}

/** The words that these options choose, such as a source or an answer. */
export const chosenWordsIn = (module: GameModule, options: Options): unknown[] =>
  module.options
    .filter(({ name, type, values, isDictionary }) => type === 'string' && !values && !isDictionary && name in options)
    .map(({ name }) => options[name]);

/** Without the room's denied words, unless a word was chosen, or a denial could stop a tournament's next round. */
export async function dictionariesToDeal(
  { catalog, dictionaries }: Context,
  tx: Transaction,
  order: Pick<Order, 'type' | 'options' | 'setup'>,
): Promise<Context['dictionaries']> {
  const module = catalog.find(order.type);
  if (!module || chosenWordsIn(module, (order.options ?? {}) as Options).length > 0) return dictionaries;
  return avoiding(dictionaries, await deniedWordsIn(tx, module, order.setup));
}

/** A game that has yet to be saved. */
export async function newGame(context: Context, tx: Transaction, order: Order, id = newId('g')): Promise<Step> {
  const identity = { id, seed: context.newSeed(), secret: randomText(), createdAt: tx.clock.exact() };
  const dictionaries = await dictionariesToDeal(context, tx, order);
  const { game, events } = createGame(order, identity, { ...playContextOf(context, tx), dictionaries });
  return { game: await withAdaptiveRatings(tx, context.catalog.get(game.type), game), events };
}
