import { createServer, request } from 'node:http';
import { useParlor } from '../support/parlor.js';
import { eventually } from '../support/processes.js';
import { runExample } from './run-example.js';
import { listen, type Member } from './stand-ins/common.js';

export const ann: Member = { id: '7000000001', name: 'Ann' };
export const bob: Member = { id: '7000000002', name: 'Bob' };
export const admin: Member = { id: '7000000003', name: 'Ada', isAdmin: true };
const KEY = 'a-test-key';

/** Stands between a bot and Parlor, to see that the feed is being followed and to turn inputs away. */
async function gateTo(url: string) {
  const state = { isBusy: false, isFollowed: false };
  const server = createServer((incoming, response) => {
    const { method, headers } = incoming;
    if (state.isBusy && method === 'POST') return response.writeHead(503, { 'Retry-After': 60 }).end();
    if (/after=\d/.test(incoming.url!)) state.isFollowed = true;
    const onward = request(url + incoming.url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    response.on('close', () => onward.destroy());
    incoming.pipe(onward.on('error', () => response.destroy()));
  });
  return Object.assign(state, await listen(server));
}

/**
 * Runs a bot for a file's tests, between a real Parlor and the stand-in that `prepare` gives. `run` runs one of the
 * bot's scripts. A test fails if the stand-in found a fault or the bot logged an error.
 */
export function useBot(
  file: string,
  prepare: (run: (script: string, variables?) => Promise<string>) => Promise<any>,
  parlor = useKeyedParlor(),
) {
  const bot: any = {
    async start() {
      bot.gate.isFollowed = false;
      bot.process = runExample(file, { ...bot.variables, ...bot.platform.variables });
      await bot.process.until(() => bot.gate.isFollowed && /ready/i.test(bot.process.output.stdout));
    },
    takeErrors() {
      const errors = [...new Set([...bot.platform.faults.splice(0), bot.process.output.stderr])].filter(Boolean);
      bot.process.output.stderr = '';
      return errors;
    },
  };
  beforeAll(async () => {
    bot.api = parlor.api.as(KEY);
    bot.gate = await gateTo(parlor.url);
    bot.variables = { PARLOR_URL: bot.gate.url, PARLOR_API_KEY: KEY };
    bot.platform = await prepare((script, variables) =>
      runExample(script, { ...bot.variables, ...variables }).printed(),
    );
    await bot.start();
  }, 120_000);
  afterEach(() => expect(bot.takeErrors()).toEqual([]));
  afterAll(async () => {
    await bot.process?.stop();
    bot.gate.close();
    bot.platform?.close();
  });
  return bot;
}

export const useKeyedParlor = () => useParlor({ PARLOR_API_KEYS: `bots:${KEY}` });

/** What all four bots do, in the words that their stand-ins share. */
export function testEveryBot(bot, { seesMessages = true } = {}) {
  test('a challenge notifies its target alone, and Connect Four is played on one message by its buttons', async () => {
    const chat = bot.platform.chat();
    const rude = { id: '7000000009', name: '<b>*x* & @everyone <@7000000003>' };
    const challenge = await chat.command(rude, 'four', '', bob);
    expect(challenge).toMatchObject({ hasPicture: true, notified: [bob.id] });
    const board = await chat.press(bob, challenge, 'Accept');
    expect(board.notified).toEqual([rude.id]);
    expect(await chat.press(bob, board, '1')).toMatchObject({ onlyFor: bob.id, text: 'It is not your turn.' });
    for (const [index, column] of [...'1212121'].entries()) await chat.press([rude, bob][index % 2], board, column);
    expect(board).toMatchObject({ edits: 7, hasPicture: true, text: expect.stringContaining('wins') });
  });

  test('a good word in a race is acknowledged', async () => {
    const chat = bot.platform.chat();
    await chat.command(ann, 'race', 'source=generation');
    const acknowledge = async (word: string) =>
      seesMessages ? chat.reactionTo(bob, word) : (await chat.command(bob, 'move', word)).text.split(' ')[0];
    expect([await acknowledge('gene'), await acknowledge('ration'), await acknowledge('negation')]).toEqual([
      '👍',
      '🔥',
      '🏆',
    ]);
    expect(chat.shown()).toHaveLength(seesMessages ? 1 : 4);
  });

  test('a guess is made by a command or a reply', async () => {
    const chat = bot.platform.chat();
    const board = await chat.command(ann, 'guess', 'answer=crane');
    await chat.command(bob, 'guess', 'house');
    const won = await (seesMessages
      ? chat.say(bob, 'crane', { replyToBot: board })
      : chat.command(bob, 'move', 'crane'));
    expect(won.text).toMatch(/Bob\W* wins/);
  });

  test('hidden letters reach their player and not the room', async () => {
    const [chat, own] = [bot.platform.chat(), bot.platform.chat({ owner: ann })];
    const board = await chat.command(ann, 'battle', 'easy');
    expect(await chat.press(ann, board, 'My letters')).toMatchObject({
      onlyFor: ann.id,
      text: expect.stringMatching(/^Your letters/),
    });
    await chat.command(ann, 'letters');
    const secrets = () => [...chat.shown(), ...own.shown()].filter(({ text }) => text.startsWith('Your letters'));
    await eventually(() => secrets().length === 2);
    expect(secrets().filter(({ room, onlyFor }) => room !== own.room && onlyFor !== ann.id)).toEqual([]);
  });

  test('two people in their own private chats hear of each other, with their own letters', async () => {
    const members = [
      { id: '7000000011', name: 'Sam' },
      { id: '7000000012', name: 'Tom' },
    ];
    const chats = members.map((owner) => bot.platform.chat({ owner }));
    for (const [index, chat] of chats.entries()) await chat.command(members[index], 'battle', 'anyone');
    for (const [index, chat] of chats.entries()) {
      const { text } = await chat.heard(/Sam[^]*Tom|Tom[^]*Sam/);
      const withHand = [...text.matchAll(/(Sam|Tom).*100 · \**\w \w \w \w/g)].map(([, name]) => name);
      expect(withHand).toEqual([members[index].name]);
    }
    const { games } = await bot.api.read(`/v1/games?playerId=${members[0].id}`);
    await bot.api.command(games[0], 'abort', { force: true });
    for (const chat of chats) await chat.heard(/called off/);
  });

  test('a room hears of its tournament', async () => {
    const chat = bot.platform.chat();
    const players = [ann, bob].map(({ id, name }) => ({ id, name }));
    const { body } = await bot.api.post('/v1/tournaments', {
      type: 'tic-tac-toe',
      format: 'knockout',
      room: chat.room,
      players,
    });
    await bot.api.post(`/v1/tournaments/${body.id}/start`);
    await eventually(() => chat.shown().some(({ notified }) => notified.includes(bob.id)));
    await bot.api.post(`/v1/tournaments/${body.id}/leave`, { playerId: bob.id });
    expect((await chat.heard(/finished/)).notified).toEqual([ann.id]);
  });

  test('a game made for the room is shown, though one of its players is not of the platform', async () => {
    const chat = bot.platform.chat();
    await bot.api.create({ type: 'tic-tac-toe', room: chat.room, players: [{ id: ann.id }, { id: 'web "<guest>' }] });
    expect((await chat.heard(/Tic-tac-toe/)).notified).toEqual([ann.id]);
  });

  test('only an admin moderates', async () => {
    const chat = bot.platform.chat();
    expect((await chat.command(ann, 'ban', '', bob)).text).toContain('Only an admin');
    expect((await chat.command(admin, 'ban', '', bob)).text).toContain('can no longer play');
  });

  test('when the service is busy, whoever called on the bot is told, and talk gets no answer', async () => {
    const chat = bot.platform.chat();
    const board = await chat.command(ann, 'tictactoe');
    bot.gate.isBusy = true;
    try {
      if (seesMessages) chat.type(bob, 'good luck');
      expect((await chat.command(ann, 'board')).text).toContain('busy');
      expect(await chat.press(ann, board, 'b2')).toMatchObject({
        onlyFor: ann.id,
        text: expect.stringContaining('busy'),
      });
      await eventually(() => bot.process.output.stderr.match(/ParlorError: /g).length === (seesMessages ? 3 : 2));
    } finally {
      bot.gate.isBusy = false;
    }
    expect(await chat.press(ann, board, 'b2')).toBe(board);
    expect(chat.shown()).toHaveLength(3);
    expect(bot.takeErrors()).toEqual([expect.stringContaining('503')]);
  });
}
