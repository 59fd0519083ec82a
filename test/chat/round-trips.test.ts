import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { createChat } from '../../src/core/chat/index.js';
import { useParlor } from '../support/parlor.js';
import { buttonOf, newRoom, someone } from './rooms.js';

const parlor = useParlor();
const counting = new AsyncLocalStorage<{ trips: number }>();

// Each call of these is one round trip. Only an input's own are counted, and not those of work that is due.
beforeAll(() => {
  const { driver } = parlor.service.games['context'].store('default');
  for (const name of ['read', 'commit']) {
    const original = driver[name].bind(driver);
    driver[name] = (...args) => {
      const count = counting.getStore();
      if (count) count.trips++;
      return original(...args);
    };
  }
});

async function tripsOf(room, user, sent): Promise<[string, number]> {
  const count = { trips: 0 };
  const input = { user, eventId: randomUUID(), format: 'telegram', ...sent };
  const delivery = { room: room.name, input, baseUrl: () => '' };
  const { code } = await counting.run(count, () => createChat(parlor.service).input({ app: 'default' }, delivery));
  return [code, count.trips];
}

test('a move is a read, a commit, and a commit for the computer', async () => {
  const room = newRoom(parlor);
  const [ann, bob, eve] = ['Ann', 'Bob', 'Eve'].map((name) => someone(name));
  const started = await room.say(ann, '/gomoku easy');
  expect(await tripsOf(room, ann, { button: buttonOf(started, 'h8') })).toEqual(['moved', 3]);
  expect(await tripsOf(room, ann, { text: 'a1' })).toEqual(['moved', 3]);
  await room.pair(bob, eve, '/battle');
  expect(await tripsOf(room, bob, { text: '/shuffle' })).toEqual(['moved', 2]);
});

test("a newcomer's word in a race takes no more", async () => {
  const room = newRoom(parlor);
  await room.say(someone('Ann'), '/race source=generation');
  const [code, trips] = await tripsOf(room, someone('Bob'), { text: 'ration' });
  expect([code, trips <= 3]).toEqual(['moved', true]);
});

test('talk is one read, from a player or anybody else', async () => {
  const room = newRoom(parlor);
  const ann = someone('Ann');
  await room.say(ann, '/gomoku easy');
  await room.say(ann, '/race');
  for (const user of [ann, { ...ann, name: 'Renamed' }, someone('Bob')]) {
    expect(await tripsOf(room, user, { text: 'hello there' })).toEqual(['ignored', 1]);
  }
});
