// Checks a module's declarations against its behaviour. Each function throws a `Breach` or returns nothing.
import { isDeepStrictEqual } from 'node:util';
import { Ajv2020 } from 'ajv/dist/2020.js';
import {
  seatsUpTo,
  type Ending,
  type GameModule,
  type JsonSchema,
  type Seat,
  type Viewing,
} from '../../games/module.js';
import type { Label, Part, Scene } from '../../games/scene.js';
import { seenAt } from '../../games/turns.js';
import type { AnyTable } from './match.js';

/** A broken rule of the interface. Its message is for the game's author. */
export class Breach extends Error {}

export function insist(holds: unknown, rule: string): asserts holds {
  if (!holds) throw new Breach(rule);
}

const PART_KINDS: readonly Part['kind'][] = ['grid', 'tiles', 'list', 'gauge', 'note', 'figure'];
const checked = new WeakSet<object>();
const ajv = new Ajv2020({ strict: false, validateFormats: false });

/** Freezes it too, so that a later change in place throws. */
export function keptAsJson<T>(value: T, path: string): T {
  if (typeof value !== 'object' || value === null) {
    const isPlain =
      value === null || ['string', 'boolean', 'undefined'].includes(typeof value) || Number.isFinite(value);
    insist(isPlain, `${path} is ${String(value)}, which JSON cannot hold`);
    return value;
  }
  if (checked.has(value)) return value;
  const kind = Object.getPrototypeOf(value)?.constructor.name ?? 'Object';
  insist(kind === 'Object' || kind === 'Array', `${path} is a ${kind}, which JSON cannot hold`);
  insist(!Array.isArray(value) || !value.includes(undefined), `${path} has a gap, which JSON cannot hold`);
  for (const [key, item] of Object.entries(value)) if (!checked.has(item)) keptAsJson(item, `${path}.${key}`);
  checked.add(value);
  return Object.freeze(value);
}

function checkSchema(schema: JsonSchema, value: unknown, name: string): void {
  const validate = ajv.compile(schema);
  insist(validate(value), `${ajv.errorsText(validate.errors, { dataVar: name })}, by its schema`);
}

export function checkMoveFields({ schemas, actions = [] }: GameModule, kind: 'input' | 'played', fields: object): void {
  const { seat: _seat, move, action, ...own } = fields as Record<string, unknown>;
  insist(
    (typeof move === 'string') !== (typeof action === 'string'),
    `${JSON.stringify(fields)} must have a move or an action, as text, and not both`,
  );
  insist(action === undefined || actions.includes(action as string), `the action ${action} is not one of actions`);
  for (const [name, value] of Object.entries(own).filter(([, each]) => each !== undefined)) {
    const schema = schemas?.[kind]?.[name];
    insist(schema, `a move has the field ${name}, which is not in schemas.${kind}`);
    checkSchema(schema, value, name);
  }
}

export function checkEnding({ endReasons }: GameModule, { seatCount }: AnyTable, ending: Ending): void {
  insist(
    endReasons.includes(ending.reason),
    `the game ends by ${JSON.stringify(ending.reason)}, which is not one of endReasons (with defineGame, add the message end.${ending.reason})`,
  );
  if ('places' in ending) {
    const isPlace = (place: number): boolean => Number.isInteger(place) && place >= 1 && place <= seatCount;
    insist(
      ending.places.length === seatCount && ending.places.every(isPlace),
      `places needs a place from 1 for each of ${seatCount} seats, not ${JSON.stringify(ending.places)}`,
    );
  } else if ('winners' in ending) {
    insist(
      Array.isArray(ending.winners) && ending.winners.every((seat: Seat) => seatsUpTo(seatCount).includes(seat)),
      `winners must be a list of seats, not ${JSON.stringify(ending.winners)}`,
    );
  } else if (!('failed' in ending)) {
    insist(
      ending.winner === null || seatsUpTo(seatCount).includes(ending.winner),
      `the winner ${ending.winner} is neither a seat nor null`,
    );
  }
}

function labelsOf({ parts, buttons = [], status }: Scene): (Label | undefined)[] {
  const inPart = (part: Part): (Label | undefined)[] => {
    if (part.kind === 'list') return part.items.map(({ text }) => text);
    return part.kind === 'note' ? [part.text] : part.kind === 'figure' ? [part.caption] : [];
  };
  return [
    status,
    ...buttons.flat().flatMap(({ label, warning }) => [label, warning]),
    ...parts.flatMap((part) => [part.label, ...inPart(part)]),
  ];
}

function checkScene(scene: Scene, seatCount: number, hasMessage: (key: string) => boolean): void {
  insist(Array.isArray(scene?.parts) && scene.parts.length > 0, 'a scene needs a list of parts');
  const ids = scene.parts.map(({ id }) => id);
  insist(
    ids.every(Boolean) && new Set(ids).size === ids.length,
    `each part of a scene needs an id of its own, not ${JSON.stringify(ids)}`,
  );
  for (const part of scene.parts as Part[]) {
    insist(PART_KINDS.includes(part.kind), `the kind of the part ${part.id} must be one of ${PART_KINDS.join(', ')}`);
    insist((part.seat ?? 0) < seatCount, `the part ${part.id} is of seat ${part.seat}, which the game does not have`);
    if (part.kind === 'grid')
      insist(
        new Set(part.rows.map((row) => row.length)).size === 1,
        `the rows of the grid ${part.id} differ in length`,
      );
    const drawn = part.kind === 'tiles' ? part.rows.flat() : part.kind === 'figure' ? [part] : [];
    for (const { piece } of drawn)
      insist(!piece || scene.pieces?.[piece], `the piece ${piece} is not one of the scene's pieces`);
  }
  for (const label of labelsOf(scene)) {
    if (typeof label === 'object')
      insist(hasMessage(label.key), `a scene has the label ${label.key}, which is not in messages.en`);
  }
}

/** Checks the view of each seat, and the spectator's. */
export function checkViews(
  rules: GameModule,
  table: AnyTable,
  { turn, toMove, finished }: Omit<Viewing, 'viewer'>,
  hasMessage: (key: string) => boolean,
): void {
  const open = seenAt(rules, table, null, finished).state;
  for (const viewer of [null, ...seatsUpTo(table.seatCount)]) {
    const seen = seenAt(rules, table, viewer, finished);
    const state = keptAsJson(seen.state, 'state');
    insist(
      typeof state === 'object' && state !== null && !Array.isArray(state),
      'a view must be an object (without a view of its own, so must the position)',
    );
    if (rules.schemas?.state) checkSchema(rules.schemas.state, state, 'state');
    insist(
      rules.hiddenInformation || isDeepStrictEqual(state, open),
      `seat ${viewer} sees what a spectator does not, so the game must declare hiddenInformation`,
    );
    const scene = rules.scene(seen, { viewer, turn, toMove, finished });
    checkScene(scene, table.seatCount, hasMessage);
    for (const { input } of scene.buttons?.flat() ?? []) checkMoveFields(rules, 'input', input);
  }
  for (const { name } of rules.options.filter(({ secret }) => secret && !finished)) {
    const secret = (table.options as Record<string, unknown>)[name];
    insist(
      typeof secret !== 'string' || !JSON.stringify(open).includes(`:${JSON.stringify(secret)}`),
      `a spectator's view shows the secret option ${name}`,
    );
  }
}
