import { useParlor } from '../support/parlor.js';
import { ann, bob, newRoom, textOf } from './rooms.js';

const parlor = useParlor();
const ladderOf = async ({ path }) => (await parlor.api.read(path)).ladder;

async function annWins(room) {
  await room.pair(ann, bob);
  await room.play([ann, bob], 'a1 a2 b1 b2 c1');
}

test('rooms whose inputs name one ladder share its boards', async () => {
  const [one, other] = [newRoom(parlor, { ladder: 'server' }), newRoom(parlor, { ladder: 'server' })];
  await annWins(one);
  expect(textOf(await other.say(bob, '/top all'))).toContain('Ann');
  expect(await ladderOf(other)).toBe('server');
});

test('a ladder in the settings wins, and a room with results of its own keeps them', async () => {
  const [set, old] = [newRoom(parlor), newRoom(parlor)];
  await set.configure({ ladder: 'league' });
  await annWins(old);
  await set.say(ann, '/top', { ladder: 'new-server' });
  expect(textOf(await old.say(bob, '/top all', { ladder: 'new-server' }))).toContain('Ann');
  expect([await ladderOf(set), await ladderOf(old)]).toEqual(['league', old.name]);
});
