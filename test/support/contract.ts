import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { readFileSync } from 'node:fs';

/** Clients must allow for new fields in answers. These tests must not, or a leaked secret would pass. */
function closed(node) {
  if (typeof node !== 'object' || node === null) return node;
  if (Array.isArray(node)) return node.map(closed);
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, closed(value)]));
  return node.type === 'object' && node.properties ? { additionalProperties: false, ...copy } : copy;
}

export const contract = closed(JSON.parse(readFileSync('dist/openapi.json', 'utf8')));

const ajv = new Ajv2020({ strict: false, allErrors: true });
addFormats(ajv);
ajv.addSchema({ components: { schemas: contract.components.schemas } }, 'contract');

const routes = Object.entries<any>(contract.paths).map(([path, methods]) => ({
  pattern: new RegExp(`^${path.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]+')}/?$`),
  methods,
}));

export const resolve = (node) =>
  node?.$ref
    ? resolve(
        node.$ref
          .split('/')
          .slice(1)
          .reduce((at, step) => at[step], contract),
      )
    : node;

/** Throws unless the answer is one that the contract allows for the request. */
export function checkAnswer(method, url, { status, type, body }) {
  const path = url.split('?')[0];
  const operation = routes.find(({ pattern }) => pattern.test(path))?.methods[method.toLowerCase()];
  const fail = (why) => {
    throw new Error(`${method} ${url} answered ${status} outside the contract: ${why}\n${JSON.stringify(body)}`);
  };
  const described = resolve(status >= 400 ? contract.components.responses.Problem : operation?.responses[status]);
  if (!described) return fail('no such response');
  if (status === 500) return fail('an internal error');
  if (!described.content) return;
  const { schema } = described.content[type] ?? fail(`the media type ${type}`);
  if (!type.endsWith('json')) return;
  const validate = ajv.getSchema(`contract${schema.$ref}`)!;
  if (!validate(body)) fail(ajv.errorsText(validate.errors));
  if (status >= 400 && body.status !== status) fail('the problem has another status');
}
