import { X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';
import { ann, bob, eve, max, newRoom, textOf } from './rooms.js';

const parlor = useParlor();

async function afterAGame(other = bob) {
  const room = newRoom(parlor);
  await room.pair(ann, other);
  await room.play([ann, other], X_WINS);
  return room;
}

test('two who ask for a rematch at once have both agreed', async () => {
  for (let round = 0; round < 6; round++) {
    const room = await afterAGame();
    const answers = await Promise.all([ann, bob].map((user) => room.say(user, '/rematch', { eventId: 'same-moment' })));
    expect(answers.map(({ code }) => code).sort()).toEqual(['started', 'waiting']);
  }
});

test('a rematch that was declined can be asked for again', async () => {
  const room = await afterAGame();
  await room.say(ann, '/rematch');
  await room.say(bob, '/decline');
  expect((await room.say(bob, '/rematch')).code).toBe('waiting');
  expect((await room.say(ann, '/join')).game).toMatchObject({ status: 'active', series: { round: 2, wins: [0, 1] } });
});

test('a rematch with somebody erased waits for anyone, and blocks nobody', async () => {
  const room = await afterAGame(max);
  await parlor.api.delete(`/v1/players/${max.id}`);
  expect((await room.say(ann, '/rematch')).game).toMatchObject({ status: 'waiting', players: [{ open: true }, ann] });
  expect((await room.say(ann, '/gomoku easy')).code).toBe('started');
});

test('somebody whose challenger has begun another game is told so', async () => {
  const room = newRoom(parlor);
  await room.say(ann, '/tictactoe', { opponent: eve });
  await room.say(ann, '/tictactoe easy');
  const answer = await room.say(eve, '/join');
  expect([answer.code, textOf(answer)]).toEqual([
    'already-playing',
    expect.stringContaining('Your opponent has begun'),
  ]);
});
