import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import { closest, distance } from 'fastest-levenshtein';
import { Refusal } from '../../games/refusal.js';
import type { JsonSchema, Operation, Parameter } from './contract.js';

interface Fault {
  pointer: string;
  detail: string;
}

const MAX_FAULTS = 10;
const MAX_SHOWN_NAME = 60;
const DECIMAL = /^-?\d+(\.\d+)?$/;

// The contract's own schemas are checked by the tests, which spares each start from compiling the meta-schema.
const ajv = new Ajv2020({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  validateSchema: false,
  meta: false,
  code: { optimize: false },
});

function unknownName(name: string, known: string[]): string {
  if (known.length === 0) return 'is not known, and none is taken here.';
  const typed = name.toLowerCase();
  const nearest = known.find((each) => each.toLowerCase().includes(typed) && typed.length > 1) ?? closest(typed, known);
  const isNear = nearest.toLowerCase().includes(typed) || distance(typed, nearest.toLowerCase()) <= nearest.length / 2;
  return isNear
    ? `is not known. Did you mean "${nearest}"?`
    : `is not known. The nearest is "${nearest}", of ${known.join(', ')}.`;
}

function faultOf({ keyword, instancePath: pointer, params, message, parentSchema, data }: ErrorObject): Fault {
  switch (keyword) {
    case 'additionalProperties': {
      const name = [...(params.additionalProperty as string)].slice(0, MAX_SHOWN_NAME).join('');
      const known = Object.keys((parentSchema as JsonSchema).properties ?? {});
      return {
        pointer: `${pointer}/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`,
        detail: unknownName(name, known),
      };
    }
    case 'required':
      return { pointer: `${pointer}/${params.missingProperty}`, detail: 'is required.' };
    case 'enum':
      return { pointer, detail: `must be one of ${(params.allowedValues as unknown[]).map(String).join(', ')}.` };
    case 'type': {
      const wanted = [params.type as string | string[]].flat().join(' or ');
      const advice = wanted === 'string' && typeof data === 'number' ? ' Put the number in quotes.' : '';
      return { pointer, detail: `must be ${/^[aeiou]/.test(wanted) ? 'an' : 'a'} ${wanted}.${advice}` };
    }
    default:
      return { pointer, detail: `${message!.replace('NOT', 'not')}.` };
  }
}

/** A nullable field fails once more for not being null, and again for being neither: noise. */
const isNoise = ({ keyword, params }: ErrorObject): boolean => keyword === 'anyOf' || params.type === 'null';

function checker(schema: object, subject: string, { atOnce = false } = {}): (value: unknown) => void {
  let validate: ValidateFunction | undefined = atOnce ? ajv.compile(schema) : undefined;
  return (value) => {
    validate ??= ajv.compile(schema);
    if (validate(value)) return;
    const errors = validate
      .errors!.filter((error) => !isNoise(error))
      .slice(0, MAX_FAULTS)
      .map(faultOf);
    const detail = errors.map((fault) => `${fault.pointer || subject}: ${fault.detail}`).join(' ');
    throw new Refusal('invalid-request', detail, { errors });
  };
}

function typed(text: unknown, { type }: JsonSchema): unknown {
  if (typeof text !== 'string' || type?.includes('string')) return text;
  if (type === 'boolean') return { true: true, false: false }[text.toLowerCase()] ?? text;
  return DECIMAL.test(text) ? Number(text) : text;
}

/** Checks the parameters of one place, and gives those that are not text their types. */
function parameterReader(all: Parameter[], place: Parameter['in']): (given?: object) => Record<string, unknown> {
  const properties = Object.fromEntries(
    all.filter((each) => each.in === place).map(({ name, schema }) => [name, schema]),
  );
  const check = checker({ type: 'object', additionalProperties: false, properties }, `The ${place}`);
  return (given) => {
    if (!given) return {};
    const values: Record<string, unknown> = { ...given };
    for (const name in values)
      if (Object.hasOwn(properties, name)) values[name] = typed(values[name], properties[name]!);
    check(values);
    return values;
  };
}

const takesNull = ({ type, anyOf }: JsonSchema): boolean => !!type?.includes('null') || !!anyOf?.some(takesNull);

/** Many languages' clients send `null` for an optional field. Where it has no meaning of its own, it is as if left out. */
function dropNulls(value: unknown, schema: JsonSchema): void {
  if (typeof value !== 'object' || value === null) return;
  const { properties = {}, required = [], items, anyOf = [] } = schema;
  for (const each of anyOf) dropNulls(value, each);
  if (Array.isArray(value)) return items && value.forEach((item) => dropNulls(item, items));
  for (const [name, field] of Object.entries(value)) {
    if (!Object.hasOwn(properties, name)) continue;
    if (field === null && !required.includes(name) && !takesNull(properties[name]!))
      Reflect.deleteProperty(value, name);
    else dropNulls(field, properties[name]!);
  }
}

export interface RequestReaders {
  path(given: object): object;
  query(given: object | undefined): Record<string, unknown>;
  body(given: unknown): unknown;
}

export function readersFor({ id, parameters, body = {} }: Operation): RequestReaders {
  // The first schema to be compiled takes longest, and this one is the largest, so no request is left to wait for it.
  const checkBody = checker(body, 'The body', { atOnce: id === 'createGame' });
  return {
    path: parameterReader(parameters, 'path'),
    query: parameterReader(parameters, 'query'),
    body(given) {
      dropNulls(given, body);
      checkBody(given);
      return given;
    },
  };
}
