import { readFileSync } from 'node:fs';
import type { operations } from '../contract/index.js';
import { packageFile } from '../package-files.js';

export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  properties?: Record<string, JsonSchema>;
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
  needsCaller: boolean;
  parameters: Parameter[];
  body?: JsonSchema;
}

interface OperationObject {
  operationId: keyof operations;
  security?: unknown[];
  parameters?: (Parameter | { $ref: string })[];
  requestBody?: { content: { 'application/json': { schema: JsonSchema } } };
}

interface Document {
  paths: Record<string, Record<string, OperationObject>>;
  components: { schemas: Record<string, JsonSchema> };
}

export const CONTRACT = JSON.parse(readFileSync(packageFile('dist/openapi.json'), 'utf8')) as Document;

/** A copy with every `$ref` replaced by what it names. No request's schema refers to itself. */
function inlined<T>(node: unknown): T {
  if (typeof node !== 'object' || node === null) return node as T;
  if (Array.isArray(node)) return node.map(inlined) as T;
  if ('$ref' in node) {
    const steps = (node.$ref as string).split('/').slice(1);
    return inlined(steps.reduce<unknown>((parent, step) => (parent as Record<string, unknown>)[step], CONTRACT));
  }
  return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, inlined(value)])) as T;
}

export const OPERATIONS: readonly Operation[] = Object.entries(CONTRACT.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { operationId, security, parameters = [], requestBody }]) => ({
    id: operationId,
    method: method as Operation['method'],
    path,
    needsCaller: security?.length !== 0,
    parameters: inlined<Parameter[]>(parameters),
    body: inlined<JsonSchema | undefined>(requestBody?.content['application/json'].schema),
  })),
);
