import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const contract = parse(readFileSync('openapi.yaml', 'utf8'));

function nodesOf(node, path: string[] = []): { node: any; path: string[] }[] {
  if (typeof node !== 'object' || node === null || /^examples?$/.test(path.at(-1))) return [];
  return [{ node, path }, ...Object.entries(node).flatMap(([key, child]) => nodesOf(child, [...path, key]))];
}

const nodes = nodesOf(contract);
const isComponent = (path: string[]) => path.length === 3 && path[1] === 'schemas';

test('every object schema has a name, for generated clients to give its class', () => {
  const objects = nodes.filter(
    ({ node, path }) => [node.type].flat().includes('object') && path.at(-1) !== 'properties',
  );
  expect(objects.length).toBeGreaterThan(30);
  expect(objects.filter(({ path }) => !isComponent(path)).map(({ path }) => path.join('/'))).toEqual([]);
});

test('the name that a generator makes up for an enum is that of no other schema', () => {
  const inlineEnums = nodes.filter(
    ({ node, path }) => Array.isArray(node.enum) && path[1] === 'schemas' && path[3] === 'properties',
  );
  const madeUp = new Set(inlineEnums.map(({ path }) => `${path[2]}.${path[4]}`));
  const names = [...Object.keys(contract.components.schemas), ...madeUp].map((name) =>
    name.replace('.', '').toLowerCase(),
  );
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
