import fc from 'fast-check';
import { resolve } from './contract.js';

/** Strings that mean something to the service, so that generated requests get past the first check. */
const MEANINGFUL = [
  'ann',
  'bob',
  'a1',
  'b2',
  'h8',
  'h8i9',
  'cat',
  'стол',
  'e',
  'renju',
  'classic',
  'celebration',
  'ru',
  'now',
  '2027-03-01',
  '0',
  '/gomoku',
  '/help',
];
const AWKWARD = [
  '__proto__',
  'constructor',
  '{a}',
  'a:b',
  '%',
  '\u0000',
  '\r\n',
  '<b>',
  '😀',
  ' ',
  '-1',
  'x'.repeat(128),
];

function text({ minLength = 0, maxLength = 200, pattern }: any) {
  const fits = (each: string) =>
    [...each].length >= minLength && [...each].length <= maxLength && new RegExp(pattern ?? '').test(each);
  const known = fc.constantFrom(...[...MEANINGFUL, ...AWKWARD].filter(fits));
  return pattern
    ? known
    : fc.oneof(
        { weight: 3, arbitrary: known },
        fc.string({ unit: 'binary', minLength, maxLength: Math.min(maxLength, 20) }),
      );
}

/** Values that fit a schema of the contract. */
export function fitting(node): fc.Arbitrary<any> {
  const schema = resolve(node);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map(fitting));
  if (Array.isArray(schema.type)) return fc.oneof(...schema.type.map((type) => fitting({ ...schema, type })));
  const { minimum: min = -(2 ** 40), maximum: max = 2 ** 40 } = schema;
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => {
        const isRequired = schema.required?.includes(name);
        return [
          name,
          isRequired ? fitting(field) : fc.oneof(fc.constant(undefined), fc.constant(undefined), fitting(field)),
        ];
      });
      return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
    }
    case 'array':
      return fc.array(fitting(schema.items), { maxLength: Math.min(schema.maxItems ?? 4, 4) });
    case 'integer':
    case 'number':
      return fc.oneof(fc.integer({ min: Math.max(min, 0), max: Math.min(max, 26) }), fc.integer({ min, max }));
    case 'boolean':
      return fc.boolean();
    case 'null':
      return fc.constant(null);
    default:
      return text(schema);
  }
}

/** A fitting value with one part, at any depth, replaced by any JSON at all. */
export function broken(node): fc.Arbitrary<any> {
  const spoil = (value, steps: number[], junk) => {
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
    if (steps.length === 0 || keys.length === 0) return junk;
    const key = keys[steps[0] % keys.length];
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
      [key]: spoil(value[key], steps.slice(1), junk),
    });
  };
  return fc
    .tuple(fitting(node), fc.array(fc.nat(20), { maxLength: 3 }), fc.jsonValue({ maxDepth: 2 }))
    .map((parts) => spoil(...parts));
}
