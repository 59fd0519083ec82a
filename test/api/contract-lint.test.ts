import { readFileSync } from 'node:fs';
import { createConfig, lintFromString } from '@redocly/openapi-core';
import { parse } from 'yaml';

const source = readFileSync('openapi.yaml', 'utf8');

async function faultsIn(text: string) {
  const config = await createConfig({
    extends: ['recommended'],
    rules: {
      // Every refusal is the `default` response.
      'operation-4xx-response': 'off',
      // The service is self-hosted, and has no address of its own.
      'no-server-example.com': 'off',
    },
  });
  const problems = await lintFromString({ source: text, absoluteRef: 'openapi.yaml', config });
  return problems.map(({ ruleId, message, location }) => `${ruleId} at ${location[0].pointer}: ${message}`);
}

/** The schemas that forbid further fields, of all that an answer can hold. */
function closedInAnswers(contract): string[] {
  const [closed, seen] = [[] as string[], new Set()];
  function visit(node, place: string) {
    if (typeof node !== 'object' || node === null || seen.has(node)) return;
    seen.add(node);
    if (node.additionalProperties === false || node.unevaluatedProperties === false) closed.push(place);
    const steps = node.$ref?.split('/').slice(1);
    if (steps)
      visit(
        steps.reduce((at, step) => at[step], contract),
        steps.at(-1),
      );
    for (const child of Object.values(node)) visit(child, place);
  }
  for (const [path, methods] of Object.entries<any>(contract.paths))
    for (const { responses } of Object.values<any>(methods)) visit(responses, path);
  return closed;
}

test('the contract passes Redocly’s linter, which finds a stray block', async () => {
  expect(await faultsIn(source)).toEqual([]);
  const stray = source.replace('\n  schemas:\n', '$&    properties:\n      seat: { type: integer }\n');
  expect(await faultsIn(stray)).toContainEqual(expect.stringContaining('schemas/properties'));
});

test('no schema in an answer forbids further fields', () => {
  const contract = parse(source);
  expect(closedInAnswers(contract)).toEqual([]);
  contract.components.schemas.SeatHolder.additionalProperties = false;
  expect(closedInAnswers(contract)).toEqual(['SeatHolder']);
});
