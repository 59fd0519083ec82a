import { expectRefusal } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor();

test('a pos record, sent back as moves, sets up the same position', async () => {
  const request = { type: 'gomoku', options: { size: 26 }, players: [{}, {}] };
  const game = await parlor.api.play(await parlor.api.create(request), 'a1 z26 a10 i11 z1');
  const { text } = await parlor.api.get(`/v1/games/${game.id}/record`);
  expect(text).toBe('a1z26a10i11z1');
  expect((await parlor.api.create({ ...request, moves: text })).state).toEqual(game.state);
});

test('psq is served as text, and sgf under its own media type', async () => {
  const { id } = await parlor.api.create({ type: 'tic-tac-toe', players: [{}, {}], moves: 'c1a2' });
  const [psq, sgf] = await Promise.all(
    ['psq', 'sgf'].map((as) => parlor.api.get(`/v1/games/${id}/record?format=${as}`)),
  );
  expect([psq.type, sgf.type]).toEqual(['text/plain', 'application/x-go-sgf']);
  expect(psq.text).toBe('Piskvorky 3x3, 0:0, 0\n3,1,0\n1,2,0\n-1\n');
});

test('a word game has no record', async () => {
  const { id } = await parlor.api.create({ type: 'word-battle' });
  expectRefusal(await parlor.api.get(`/v1/games/${id}/record`), 422, 'invalid-request');
});

test('a record that ends in a foul makes a finished game, which is written out again', async () => {
  const record = '(;GM[1]SZ[15]RU[Renju];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh])';
  const game = await parlor.api.create({ type: 'gomoku', players: [{}, {}], record });
  expect(game).toMatchObject({ status: 'finished', result: { winner: 1, reason: 'foul' } });
  expect((await parlor.api.get(`/v1/games/${game.id}/record?format=sgf`)).text).toContain('RE[W+F]');
});

test('a foul in play is refused with its name and its lines', async () => {
  const request = { type: 'gomoku', options: { variant: 'renju' }, players: [{}, {}] };
  const { id } = await parlor.api.create({ ...request, moves: '1. f8 a1 2. g8 a3 3. h6 a5 4. h7 a7' });
  const { body } = await parlor.api.post(`/v1/games/${id}/moves`, { seat: 0, move: 'h8' });
  expect(body).toMatchObject({ code: 'forbidden-move', reason: 'double-three' });
  expect(body.lines.map((line) => line.join(' '))).toEqual(['f8 g8 h8', 'h6 h7 h8']);
});
