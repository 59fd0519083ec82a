import type { GameModule, JsonSchema, OptionSpec } from '../games/module.js';

type Node = Record<string, unknown>;

interface Assembled {
  components: { schemas: Record<'GameOptions' | 'GameOptionsRequest', Node> };
  paths: { '/v1/leaderboards/{type}': { get: { parameters: Node[] } } };
}

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null && !Array.isArray(value);
const refTo = (name: string): Node => ({ $ref: `#/components/schemas/${name}` });
/** Parameters and tags are the same by their names. */
const identityOf = (item: unknown): string => JSON.stringify(isNode(item) ? (item.name ?? item) : item);

/** Objects are merged, lists gain what they lack, and otherwise the first has its way. */
export function merged<T>(first: T, second: unknown): T {
  if (Array.isArray(first) && Array.isArray(second)) {
    const known = new Set(first.map(identityOf));
    return [...first, ...second.filter((item) => !known.has(identityOf(item)) && known.add(identityOf(item)))] as T;
  }
  if (!isNode(first) || !isNode(second)) return first === undefined ? (second as T) : first;
  const keys = new Set([...Object.keys(first), ...Object.keys(second)]);
  return Object.fromEntries([...keys].map((key) => [key, merged(first[key], second[key])])) as T;
}

/** Moves each schema that has a title into `named`, since client generators make a class of each name. */
function hoisted(node: unknown, named: Node): unknown {
  if (Array.isArray(node)) return node.map((item) => hoisted(item, named));
  if (!isNode(node)) return node;
  const { title, ...rest } = node;
  const entries = Object.entries(typeof title === 'string' ? rest : node);
  const copy = Object.fromEntries(entries.map(([key, value]) => [key, hoisted(value, named)]));
  if (typeof title !== 'string') return copy;
  named[title] = copy;
  return refTo(title);
}

function stateSchemaOf({ type, schemas }: GameModule): JsonSchema {
  const name = type.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
  return { title: `${name}State`, type: 'object', ...schemas?.state };
}

function describeOption({ messages }: GameModule, spec: OptionSpec): string {
  const { description, values, minimum, maximum } = spec;
  const range = values?.join(', ') ?? (maximum === undefined ? undefined : `${minimum} to ${maximum}`);
  const facts = [range, spec.default !== undefined && `${spec.default} by default`].filter(Boolean).join('; ');
  return `${messages.en.name}: ${description}${facts && ` (${facts})`}`;
}

/** Games share one list of options, and each checks the values of its own. */
function optionSchemas(modules: readonly GameModule[], wanted: (spec: OptionSpec) => unknown): [string, Node][] {
  const uses = modules.flatMap((module) => module.options.filter(wanted).map((spec) => ({ module, spec })));
  return [...new Set(uses.map(({ spec }) => spec.name))].map((name) => {
    const own = uses.filter(({ spec }) => spec.name === name);
    if (own.every(({ spec }) => spec.isDictionary)) return [name, refTo('Language')];
    const types = [...new Set(own.map(({ spec }) => spec.type))];
    const description = own.map(({ module, spec }) => describeOption(module, spec)).join(' ');
    const limit = types.includes('string') && { maxLength: 100 };
    return [name, { type: types.length > 1 ? types : types[0], ...limit, description }];
  });
}

/** The contract of a service that hosts these games and dictionaries. `base` may name some of them already. */
export function withGames<Document>(
  base: Document,
  modules: readonly GameModule[],
  languages: readonly string[],
): Document {
  const all = (listOf: (module: GameModule) => readonly string[] | undefined): { enum: string[] } => ({
    enum: [...new Set(modules.flatMap((module) => listOf(module) ?? []))],
  });
  const named: Node = {};
  const fields = (kind: 'input' | 'played'): Node => ({
    properties: hoisted(Object.assign({}, ...modules.map(({ schemas }) => schemas?.[kind])), named),
  });
  const states = merged(
    [],
    modules.map((module) => hoisted(stateSchemaOf(module), named)),
  );
  const parameters = optionSchemas(modules, (spec) => spec.splitsLeaderboards).map(([name, schema]) => ({
    name,
    in: 'query',
    schema,
  }));
  const examples = modules.map(({ type, messages }) => [type, { summary: messages.en.name, value: { type } }]);
  const schemas = {
    GameType: all(({ type }) => [type]),
    Action: all(({ actions }) => actions),
    EndReason: all(({ endReasons }) => endReasons),
    ProblemCode: all(({ refusalCodes }) => refusalCodes),
    UnrankedReason: all(({ unrankedReasons }) => unrankedReasons),
    Language: { enum: languages },
    Game: { properties: { state: { anyOf: [...states, refTo('NoState')] } } },
    MoveRequest: fields('input'),
    Hint: fields('input'),
    Move: fields('played'),
  };
  const paths = {
    '/v1/games': {
      post: { requestBody: { content: { 'application/json': { examples: Object.fromEntries(examples) } } } },
    },
    '/v1/leaderboards/{type}': { get: { parameters } },
  };
  const whole = merged(base, { paths, components: { schemas: { ...schemas, ...named } } });
  // A user's option may have the name of a built-in one and another type, so the newer schema must win.
  const { components, paths: wholePaths } = whole as Assembled;
  // So must the state of a user's game that has taken a built-in one's place.
  for (const module of modules.filter((each) => 'isUsers' in each)) hoisted(stateSchemaOf(module), components.schemas);
  for (const name of ['GameOptions', 'GameOptionsRequest'] as const)
    components.schemas[name].properties = Object.fromEntries(optionSchemas(modules, () => true));
  const reading = wholePaths['/v1/leaderboards/{type}'].get;
  reading.parameters = reading.parameters.map((held) => parameters.find(({ name }) => name === held.name) ?? held);
  return whole;
}
