import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import { closest, distance } from 'fastest-levenshtein';
import { Refusal } from '../games/refusal.js';
import type { JsonSchema, Operation, Parameter } from './contract.js';

interface Fault {
  pointer: string;
  detail: string;
}

const MAX_FAULTS = 10;
const MAX_SHOWN_NAME = 60;
const DECIMAL = /^-?\d+(\.\d+)?$/;

// The contract's own schemas are checked by the tests, which spares each start from compiling the meta-schema.
const ajv = new Ajv2020({ allErrors: true, verbose: true, allowUnionTypes: true, validateSchema: false, meta: false });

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

function checker(schema: object, subject: string): (value: unknown) => void {
  let validate: ValidateFunction | undefined;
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

/** Checks the parameters of one place, and turns those that are numbers into numbers. */
function parameterReader(all: Parameter[], place: Parameter['in']): (given: object) => object {
  const parameters = all.filter((parameter) => parameter.in === place);
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  const numeric = parameters.filter(({ schema }) => schema.type === 'integer' || schema.type === 'number');
  const check = checker({ type: 'object', additionalProperties: false, properties }, `The ${place}`);
  return (given) => {
    const values: Record<string, unknown> = { ...given };
    for (const { name } of numeric) {
      const text = values[name];
      if (typeof text === 'string' && DECIMAL.test(text)) values[name] = Number(text);
    }
    check(values);
    return values;
  };
}

export interface RequestReaders {
  path(given: object): object;
  query(given: object): object;
  checkBody(body: unknown): void;
}

export function readersFor({ parameters, body = {} }: Operation): RequestReaders {
  return {
    path: parameterReader(parameters, 'path'),
    query: parameterReader(parameters, 'query'),
    checkBody: checker(body, 'The body'),
  };
}
