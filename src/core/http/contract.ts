import { readFileSync } from 'node:fs';
import { withGames } from '../../contract/assemble.js';
import type { operations } from '../../contract/index.js';
import type { Catalog } from '../../games/catalog.js';
import { packageFile } from '../../package-files.js';

export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
}

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  schema: JsonSchema;
}

/** What routing and validation need to know of an operation. */
export interface Operation {
  id: keyof operations;
  method: 'get' | 'post' | 'put' | 'delete';
  /** With `{name}` for each parameter. */
  path: string;
  /** False where the operation has `security` of its own. */
  needsCaller: boolean;
  /** The kinds of token that may call it. Any other caller needs the app's key. */
  tokens: readonly string[];
  parameters: Parameter[];
  body?: JsonSchema;
}

interface OperationObject {
  operationId: keyof operations;
  security?: unknown[];
  'x-tokens'?: string[];
  parameters?: (Parameter | { $ref: string })[];
  requestBody?: { content: { 'application/json': { schema: JsonSchema } } };
}

export interface Contract {
  paths: Record<string, Record<string, OperationObject>>;
  components: { schemas: Record<string, JsonSchema> };
}

/** With the games and dictionaries that this instance has. */
export function servedContract({ modules, languages }: Catalog): Contract {
  return withGames(JSON.parse(readFileSync(packageFile('dist/openapi.json'), 'utf8')) as Contract, modules, languages);
}

/** A copy with every `$ref` replaced by what it names. No request's schema refers to itself. */
function inlined<T>(contract: Contract, node: unknown): T {
  if (typeof node !== 'object' || node === null) return node as T;
  if (Array.isArray(node)) return node.map((item) => inlined(contract, item)) as T;
  if ('$ref' in node) {
    const steps = (node.$ref as string).split('/').slice(1);
    return inlined(
      contract,
      steps.reduce<unknown>((parent, step) => (parent as Record<string, unknown>)[step], contract),
    );
  }
  return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, inlined(contract, value)])) as T;
}

export function operationsOf(contract: Contract): Operation[] {
  return Object.entries(contract.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([method, { operationId, security, parameters = [], requestBody, 'x-tokens': tokens = [] }]) => ({
        id: operationId,
        method: method as Operation['method'],
        path,
        needsCaller: security === undefined,
        tokens,
        parameters: inlined<Parameter[]>(contract, parameters),
        body: inlined<JsonSchema | undefined>(contract, requestBody?.content['application/json'].schema),
      }),
    ),
  );
}
