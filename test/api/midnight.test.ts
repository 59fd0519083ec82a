import { newRoom, someone } from '../chat/rooms.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor({}, { now: '2027-03-01T12:00:00Z' });

const begin = (id: string, type = 'word-guess') => parlor.api.post(`/v1/dailies/${type}/games`, { id });
const answerOfToday = async () => (await parlor.api.command((await begin(someone('').id)).body, 'resign')).state.answer;
const solve = async (id: string) =>
  parlor.api.command((await begin(id)).body, 'moves', { move: await answerOfToday() });
const streakOf = async (id: string) => (await parlor.api.read(`/v1/players/${id}`)).streaks['word-guess'];
const namesOn = async (query = '') =>
  (await parlor.api.read(`/v1/dailies/word-guess?${query}`)).entries.map(({ playerId }) => playerId);

test('a daily that was begun in time is finished after midnight, and counts for its own day', async () => {
  await parlor.advanceTo('2027-03-01T23:59:40Z');
  const [{ body: game }, move] = [await begin('late'), await answerOfToday()];
  await parlor.advanceTo('2027-03-02T00:00:02Z');
  await solve('late');
  expect((await parlor.api.command(game, 'moves', { move })).result.winner).toBe(0);
  expect([await namesOn('date=2027-03-01'), await streakOf('late')]).toEqual([['late'], { current: 2, best: 2 }]);
});

test("the end of yesterday's game gives no second try at today's", async () => {
  await parlor.advanceTo('2027-03-02T23:59:40Z');
  await begin('twice', 'word-race');
  await parlor.advanceTo('2027-03-03T00:00:01Z');
  const first = await parlor.api.command((await begin('twice')).body, 'resign');
  await parlor.advance(600_000);
  expect(await begin('twice')).toMatchObject({ status: 200, body: { id: first.id } });
});

test('a void takes its day out of the streak', async () => {
  const games: any[] = [];
  for (const day of ['04', '05', '06', '07']) {
    await parlor.advanceTo(`2027-03-${day}T12:00:00Z`);
    games.push(await solve('voided'));
  }
  await parlor.api.command(games[2], 'void');
  expect(await streakOf('voided')).toEqual({ current: 1, best: 2 });
});

test('a removed result does not come back through a room', async () => {
  const [room, cheat] = [newRoom(parlor), someone('Cheat')];
  await solve(cheat.id);
  await parlor.api.delete(`/v1/leaderboards/all/players/${cheat.id}`);
  await room.say(cheat, '/daily');
  expect([await namesOn(`room=${encodeURIComponent(room.name)}`), await streakOf(cheat.id)]).toEqual([
    [],
    { current: 0, best: 0 },
  ]);
});
