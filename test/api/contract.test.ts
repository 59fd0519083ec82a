import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { parse } from 'yaml';
import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { between } from '../support/api.js';
import { broken, fitting } from '../support/arbitrary.js';
import { checkAnswer, contract, resolve } from '../support/contract.js';
import { useParlor } from '../support/parlor.js';
import { beatEasy } from '../support/wins.js';

const parlor = useParlor({ PARLOR_MAX_THINK_MS: '30' });
const { schemas } = contract.components;
const operations = Object.entries<any>(contract.paths).flatMap(([path, methods]) =>
  Object.entries<any>(methods).map(([method, operation]) => ({
    id: operation.operationId,
    method: method.toUpperCase(),
    path,
    parameters: (operation.parameters ?? []).map(resolve),
    content: operation.requestBody?.content['application/json'],
  })),
);

describe('the contract', () => {
  test('holds valid schemas, and the committed one is what a service with no additions serves', async () => {
    const ajv = new Ajv2020();
    expect(Object.keys(schemas).filter((name) => !ajv.validateSchema(schemas[name]))).toEqual([]);
    expect(await (await fetch(`${parlor.url}/openapi.json`)).json()).toEqual(
      parse(readFileSync('openapi.yaml', 'utf8')),
    );
  });

  test('is served as YAML and JSON, and Swagger UI needs no other host', async () => {
    const text = async (path) => (await fetch(parlor.url + path)).text();
    expect(parse(await text('/openapi.yaml'))).toEqual(JSON.parse(await text('/openapi.json')));
    const files = [...(await text('/docs')).matchAll(/(?:src|href)="([^"]+)"/g)].map(
      ([, file]) => new URL(file, `${parlor.url}/docs/`),
    );
    expect(files.length).toBeGreaterThan(2);
    for (const file of files) expect([file.origin, (await fetch(file)).status]).toEqual([parlor.url, 200]);
  });

  test('is held to by these tests: an extra field fails', async () => {
    const body = await parlor.api.create({ type: 'gomoku' });
    expect(() =>
      checkAnswer('GET', '/v1/games/x', { status: 200, type: 'application/json', body: { ...body, seed: 's' } }),
    ).toThrow(/additional/);
  });
});

describe('every example runs as it stands, and acts once for its Idempotency-Key', () => {
  const { examples: creations } = operations.find(({ id }) => id === 'createGame')!.content;
  const create = (name: string) => parlor.api.create(creations[name].value);
  const offered = (kind: string) => async () =>
    parlor.api.command(await parlor.api.play(await create('ticTacToe'), 'a1'), kind, { seat: 0 });
  const tournament = async () =>
    (await parlor.api.post('/v1/tournaments', { type: 'gomoku', format: 'swiss', players: [{ id: 'ann' }] })).body;
  /** The game that an example is meant for, where that is not the first example's. */
  const games = {
    'makeMove namedPlayer': () => create('ticTacToe'),
    'makeMove word': () => create('wordBuilder'),
    'makeMove shuffle': () => create('wordBattle'),
    'makeComputerMove now': () => parlor.api.create({ type: 'gomoku', players: [{ computer: 'easy' }] }),
    'joinGame bob': () => create('openSeat'),
    'undoMove onlyPerson': async () => parlor.api.play(await create('gomoku'), 'h8'),
    'undoMove decline': offered('undo'),
    'offerDraw offer': () => create('ticTacToe'),
    'offerDraw decline': offered('draw'),
    'beginGame usual': () =>
      parlor.api.create({ type: 'word-builder', players: [{ id: 'ann' }, { id: 'bob' }, { open: true }] }),
    'leaveGame bob': () =>
      parlor.api.create({ type: 'word-builder', players: [{ id: 'ann' }, { id: 'bob' }, { open: true }] }),
    'createPlayerToken usual': () => ({ id: 'ann' }),
    'joinTournament usual': tournament,
    'leaveTournament usual': tournament,
    'claimWin ann': () => beatEasy(parlor.api, {}),
  };
  const cases = operations
    .filter(({ content }) => content)
    .flatMap(({ content, ...operation }) =>
      Object.entries<any>(content.examples).map(([name, { value }]) => ({
        ...operation,
        name: `${operation.id} ${name}`,
        value,
      })),
    );

  test.each(cases)('$name', async ({ name, method, path, value }) => {
    const game = path.includes('{id}') && (await (games[name]?.() ?? create('gomoku')));
    const send = () =>
      parlor.api.send(
        method,
        path
          .replace('{id}', game.id)
          .replace('{room}', 'chat-42')
          .replace('{type}', path.includes('puzzles') ? 'gomoku' : 'word-guess'),
        value,
        {
          'Idempotency-Key': name,
        },
      );
    const [first, again] = [await send(), await send()];
    expect(first.status).toBeLessThan(300);
    expect([again.status, again.headers['idempotent-replayed']]).toEqual([
      first.status,
      method === 'POST' ? 'true' : undefined,
    ]);
    expect(again.body.version).toBe(first.body.version);
  });
});

describe('generated requests, valid and broken, are answered within the contract', () => {
  const starts = [
    ...BUILT_IN_GAMES.map(({ type, seats, choose }) => ({
      type,
      players: choose
        ? [{ id: 'ann' }, { computer: 'easy' }]
        : Array.from({ length: seats.min }, (_, seat) => (seat === 0 ? { id: 'ann' } : {})),
    })),
    between('ann', 'bob'),
    between('ann', 'bob', { moves: 'a1a2b1b2c1' }),
    { type: 'gomoku', players: [{ id: 'ann' }, { open: true }] },
    { type: 'word-battle', players: [{ computer: 'easy' }, { computer: 'easy' }] },
  ];
  const inUrl = (value) => encodeURIComponent(typeof value === 'string' ? value.toWellFormed() : JSON.stringify(value));

  test.each(operations)('$id', async ({ method, path, parameters, content }) => {
    const ids = path.startsWith('/v1/games/')
      ? await Promise.all(starts.map(async (start) => (await parlor.api.create(start)).id))
      : [];
    const mostlyFitting = (schema) => fc.oneof({ weight: 3, arbitrary: fitting(schema) }, broken(schema));
    const valueOf = ({ name, in: place, schema }) => {
      if (name === 'waitSeconds') return fc.constantFrom(undefined, 0, -1, 'soon');
      if (name === 'id' && ids.length > 0) return fc.constantFrom(...ids, 'g_none');
      return place === 'path'
        ? mostlyFitting(schema)
        : fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, mostlyFitting(schema));
    };
    const inputs = parameters.filter((parameter) => parameter.in !== 'header');
    const requests = fc.tuple(
      fc.tuple(...inputs.map(valueOf)),
      content ? mostlyFitting(content.schema) : fc.constant(undefined),
    );

    await fc.assert(
      fc.asyncProperty(requests, async ([values, body]) => {
        let url = `${path}?`;
        for (const [index, { name, in: place }] of inputs.entries()) {
          if (values[index] === undefined) continue;
          url =
            place === 'path'
              ? url.replace(`{${name}}`, () => inUrl(values[index]).replace(/^\.*$/, '_'))
              : `${url}${name}=${inUrl(values[index])}&`;
        }
        // `send` throws on a 500, and on anything that the contract does not describe.
        expect((await parlor.api.send(method, url, JSON.stringify(body))).status).toBeLessThan(500);
      }),
      {
        seed: Number(process.env.FUZZ_SEED ?? 1),
        numRuns: inputs.length > 0 || content ? Number(process.env.FUZZ_RUNS ?? 25) : 1,
        endOnFailure: true,
      },
    );
  });
});
