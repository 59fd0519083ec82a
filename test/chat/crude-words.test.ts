import { useParlor } from '../support/parlor.js';
import { ann, newRoom, textOf } from './rooms.js';

const parlor = useParlor();
const CRUDE = /s\W*h\W*i\W*t\W*s/i;

test.each([
  ['word-race', { source: 'hesitations' }, [{ id: 'ann' }]],
  ['word-builder', { source: 'hesitations' }, [{ id: 'ann' }, { id: 'bob' }]],
  ['word-guess', { answer: 'crane' }, [{ id: 'ann' }]],
])('a crude word counts in %s, and no scene or board repeats it', async (type, options, players) => {
  const { api } = parlor;
  const game = await api.create({ type, options, players });
  const shown = async () =>
    JSON.stringify((await api.read(`/v1/games/${game.id}?scene=true`)).scene).replace(
      /"(text|mark|exact|near|absent)"/g,
      '',
    ) + (await api.get(`/v1/games/${game.id}/board.txt`)).text;
  const { moves } = await api.command(game, 'moves', { move: 'shits', seat: 0 });
  expect(moves).toMatchObject([{ move: 'shits', crude: true }]);
  expect(await shown()).toContain('•');
  expect(await shown()).not.toMatch(CRUDE);
  await api.command(game, 'resign', { seat: 0 });
  expect(await shown()).not.toMatch(CRUDE);
});

test('a chat does not hear it in a score, a refusal, a look-up or the podium', async () => {
  const room = newRoom(parlor, { format: 'plain', pictures: false, direct: true });
  await room.say(ann, '/race source=hesitations');
  const said: string[] = [];
  for (const text of ['shits', 'shits', '/word shits', 'station', '/resign'])
    said.push(textOf(await room.say(ann, text)));
  expect(said.slice(0, 3)).toEqual(Array(3).fill(expect.stringContaining('•••••')));
  expect(said.at(-1)).toMatch(/station/i);
  expect(said.join('\n')).not.toMatch(CRUDE);
});
