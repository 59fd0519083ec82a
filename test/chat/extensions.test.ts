// An operator's own game, language and dictionary need nothing more to be played in a chat.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import supertest from 'supertest';
import { scratchFolder } from '../support/processes.js';
import { useInstances } from '../support/system.js';
import { ann, bob, buttonOf, buttonsOf, eve, movesOf, newRoom, textOf } from './rooms.js';

const startInstance = useInstances();
const folder = scratchFolder();
const parlor = {} as any;

beforeAll(async () => {
  const messages = {
    'command.resign': 'rendirse',
    'status.turn': 'Juega {name}.',
    'chat.open': '{name} busca rival: /join',
  };
  for (const name of ['messages', 'words']) mkdirSync(join(folder, name));
  writeFileSync(join(folder, 'messages/es.json'), JSON.stringify(messages));
  writeFileSync(join(folder, 'words/es.words.txt'), 'año\nmano\nmaño\nmontaña\nmoña\n');
  const instance = await startInstance({
    PARLOR_DATA_DIR: join(folder, 'data'),
    PARLOR_GAMES: 'examples/nim',
    PARLOR_MESSAGES_DIR: join(folder, 'messages'),
    PARLOR_WORDS_DIR: join(folder, 'words'),
  });
  // Not `instance.api`, which holds answers to the contract of the built-in games.
  const api = { post: (path, body) => supertest(instance.url).post(path).send(body) };
  Object.assign(parlor, instance, { api });
});
afterAll(async () => {
  await parlor.stop();
  rmSync(folder, { recursive: true, force: true });
});

test("a user's game has a command, buttons, pictures and its seats", async () => {
  const room = newRoom(parlor);
  expect((await supertest(parlor.url).get('/v1/chat/commands')).body.commands).toContainEqual(
    expect.objectContaining({ name: 'nim' }),
  );
  let answer = await room.say(ann, '/nim master rows=2');
  expect(
    buttonsOf(answer)
      .map(({ label }) => label)
      .slice(0, 7),
  ).toEqual(['a1', 'a2', 'a3', 'b1', 'b2', 'b3', 'b4']);
  while (!answer.game.result) {
    answer = await room.press(ann, buttonsOf(answer)[0].data);
    expect(answer.messages[0].png).toEqual(expect.any(String));
  }
  expect(textOf(answer)).toContain('The last stone is taken.');

  await room.say(ann, '/nim seats=3');
  await room.say(bob, '/join');
  await room.press(ann, buttonOf(await room.say(eve, '/join'), 'a1'));
  expect(movesOf(await room.say(bob, 'b2'))).toEqual(['a1', 'b2']);
});

test("a user's language words the chat, adds its commands and picks its dictionary", async () => {
  const room = newRoom(parlor, { format: 'slack' });
  const [ana, beto] = [ann, bob].map((user) => ({ ...user, locale: 'es-MX' }));
  expect(textOf(await room.say(ana, '!words vs source=montaña'))).toContain('*Ann* busca rival: !join');
  await room.say(beto, '!join');
  const moved = await room.say(ana, 'año');
  expect([moved.game.options.language, movesOf(moved), textOf(moved)]).toEqual([
    'es',
    ['año'],
    expect.stringContaining('Juega *Bob*.'),
  ]);
  expect((await room.say(beto, '!rendirse')).code).toBe('resigned');
});
