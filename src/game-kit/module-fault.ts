import { MAX_SEATS, type GameModule, type OptionSpec } from '../games/module.js';

/** Types are part of addresses, keys and chat commands. */
const TYPE = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const LONGEST_TYPE = 32;
/** `/v1/leaderboards/all` counts every game. */
const RESERVED_TYPES = ['all'];
const OPTION_NAME = /^[a-z][a-zA-Z0-9]{0,31}$/;
/** Options share a leaderboard's query with these. */
const RESERVED_OPTIONS = ['metric', 'against', 'period', 'room', 'around', 'limit', 'cursor', 'scene'];
const OPTION_TYPES = ['integer', 'string', 'boolean'];

const NEEDED_FUNCTIONS = ['resolveOptions', 'start', 'play', 'ending', 'view', 'scene'] as const;
const OPTIONAL_FUNCTIONS = [
  'maxSeats',
  'unrankedReason',
  'score',
  'turn',
  'toMove',
  'teams',
  'viewMove',
  'sample',
  'legalMoves',
  'finish',
  'looksLikeMove',
  'choose',
  'hint',
  'isInstant',
] as const;
const ABILITIES = {
  board: ['analyse'],
  dial: ['scale', 'choose'],
  timer: ['seconds', 'ending'],
  daily: ['prepare', 'begin', 'value', 'share'],
} as const;

type Unchecked = Partial<GameModule>;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const isName = (value: unknown): boolean => typeof value === 'string' && TYPE.test(value);

function* identityFaults({ type, seats }: Unchecked): Generator<string> {
  if (!isName(type) || type!.length > LONGEST_TYPE) {
    yield `its type must be up to ${LONGEST_TYPE} small letters, digits and hyphens, such as "my-game", not ${JSON.stringify(type)}`;
  }
  if (RESERVED_TYPES.includes(type!)) yield `the type "${type}" is reserved`;
  const { min = 0, max = 0 } = seats ?? {};
  if (!Number.isInteger(min) || !Number.isInteger(max) || min < 1 || min > max || max > MAX_SEATS) {
    yield `its seats must be {min, max}, from 1 to ${MAX_SEATS}`;
  }
}

function* functionFaults(module: Unchecked): Generator<string> {
  for (const name of [...NEEDED_FUNCTIONS, ...OPTIONAL_FUNCTIONS.filter((each) => module[each] !== undefined)]) {
    if (typeof module[name] !== 'function') yield `its ${name} must be a function`;
  }
  for (const [ability, names] of Object.entries(ABILITIES)) {
    const given = module[ability as keyof typeof ABILITIES] as Record<string, unknown> | undefined;
    const missing = given === undefined ? undefined : names.find((name) => typeof given?.[name] !== 'function');
    if (missing) yield `its ${ability}.${missing} must be a function`;
  }
  if (module.dial && !module.choose) yield 'it has a dial, so it needs choose for the four levels';
}

function* listFaults(module: Unchecked): Generator<string> {
  for (const name of ['endReasons', 'actions', 'refusalCodes', 'unrankedReasons'] as const) {
    const list = name === 'endReasons' ? module[name] : (module[name] ?? []);
    if (!Array.isArray(list) || !list.every(isName)) yield `its ${name} must be a list of names such as "last-stone"`;
  }
  if (!Array.isArray(module.options)) yield 'its options must be a list';
  for (const option of module.options as Partial<OptionSpec>[]) {
    if (typeof option?.name !== 'string' || !OPTION_NAME.test(option.name))
      yield 'each option needs a name such as "heapSize"';
    if (RESERVED_OPTIONS.includes(option.name!)) yield `the option name ${option.name} is reserved`;
    if (!OPTION_TYPES.includes(option.type!))
      yield `the type of its option ${option.name} must be one of ${OPTION_TYPES.join(', ')}`;
    if (typeof option.description !== 'string') yield `its option ${option.name} needs a description`;
  }
}

function* messageFaults({ messages }: Unchecked): Generator<string> {
  for (const key of ['name', 'rules']) if (!messages?.en?.[key]) yield `it needs messages.en.${key}`;
  for (const [locale, texts] of Object.entries(messages!)) {
    if (!isObject(texts)) yield `its messages.${locale} must be an object of texts`;
    for (const [key, text] of Object.entries(texts)) {
      if (typeof text !== 'string') yield `its messages.${locale}.${key} must be a text`;
    }
  }
}

/** The first thing that keeps a value from being a game module. Each check may count on those before it. */
export function moduleFault(value: unknown): string | undefined {
  if (!isObject(value)) return 'its default export must be a game, as defineGame from parlor/game makes one';
  for (const faultsOf of [identityFaults, functionFaults, listFaults, messageFaults]) {
    for (const fault of faultsOf(value)) return fault;
  }
  return undefined;
}
