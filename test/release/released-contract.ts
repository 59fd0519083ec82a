import { Ajv2020 } from 'ajv/dist/2020.js';
import { readRecording } from './transcript.js';

export const { contract, parts } = readRecording();

/** The release said that answers may gain enum values, and `oneOf` would then match too much. */
function opened(node) {
  if (typeof node !== 'object' || node === null) return node;
  if (Array.isArray(node)) return node.map(opened);
  const kept = Object.entries(node).filter(
    ([key, value]) => key !== 'enum' && !(key === 'additionalProperties' && value === false),
  );
  return Object.fromEntries(kept.map(([key, value]) => [key === 'oneOf' ? 'anyOf' : key, opened(value)]));
}

function checkerOf(schemas) {
  const ajv = new Ajv2020({ strict: false, allErrors: true, validateFormats: false });
  ajv.addSchema({ components: { schemas } }, 'release');
  return (name: string, body): string[] => {
    const validate = ajv.getSchema(`release#/components/schemas/${name}`)!;
    return validate(body) ? [] : [`not a released ${name}: ${ajv.errorsText(validate.errors)}`];
  };
}

const schemas = opened(contract.components.schemas);
const breaches = checkerOf(schemas);

/** For kinds of game that the release did not have, with a state of their own and any number of seats. */
export const breachesOfNewKind = checkerOf(
  JSON.parse(
    JSON.stringify(
      { ...schemas, Game: { ...schemas.Game, properties: { ...schemas.Game.properties, state: { type: 'object' } } } },
      (key, value) => (key === 'minItems' || key === 'maxItems' ? undefined : value),
    ),
  ),
);

export function operationOf(method: string, path: string) {
  const fits = (route: string) => new RegExp(`^${route.replace(/\{\w+\}/g, '[^/]+')}(\\?|$)`).test(path);
  return contract.paths[Object.keys(contract.paths).find(fits)!]?.[method.toLowerCase()];
}

export function breachesOfAnswer({ method, path, status, body }): string[] {
  if (status >= 400) return breaches('Problem', body);
  const given = operationOf(method, path).responses[status];
  const described = given?.$ref ? contract.components.responses[given.$ref.split('/').at(-1)] : given;
  if (!described) return [`the status ${status} is new`];
  const name = described.content?.['application/json']?.schema.$ref.split('/').at(-1);
  return name ? breaches(name, body) : [];
}
