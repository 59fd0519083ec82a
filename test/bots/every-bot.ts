import { eventually } from '../support/processes.js';
import { admin, ann, bob, member } from './use-bot.js';

/** What all three bots do, in the words that their stand-ins share. */
export function testEveryBot(bot) {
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
    const acknowledge = async (word: string) => chat.reactionTo(bob, word);
    expect([await acknowledge('gene'), await acknowledge('ration'), await acknowledge('negation')]).toEqual([
      '👍',
      '🔥',
      '🏆',
    ]);
    expect(chat.shown()).toHaveLength(1);
  });

  test('a guess is made by a command or a reply', async () => {
    const chat = bot.platform.chat();
    const board = await chat.command(ann, 'guess', 'answer=crane');
    await chat.command(bob, 'guess', 'house');
    const won = await chat.say(bob, 'crane', { replyToBot: board });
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
    // The ban holds in the whole server, where the other tests play.
    await chat.command(admin, 'unban', '', bob);
  });

  test('a group that adds the bot gets one greeting, whose buttons start games', async () => {
    const chat = bot.platform.chat();
    const greeting = await chat.next(() => chat.addBot(ann));
    expect((await chat.press(ann, greeting, 'Gomoku')).hasPicture).toBe(true);
    expect(chat.shown().filter(({ text }) => text.includes('Hello'))).toEqual([greeting]);
  });

  test('the daily starts in private at one press, and its grid comes back to the group', async () => {
    const player = member('Dana');
    const [chat, own] = [bot.platform.chat(), bot.platform.chat({ owner: player })];
    const offer = await chat.command(player, 'daily');
    const board = await own.next(() => chat.tap(player, offer, 'Word guess'));
    await own.press(player, board, 'Resign');
    expect((await chat.heard(/Dana has played|Dana\W+ has played/)).onlyFor).toBeUndefined();
    expect(chat.shown().filter(({ hasPicture }) => hasPicture)).toEqual([]);
  });

  test('a press on an outdated board brings it up to date', async () => {
    const chat = bot.platform.chat();
    const old = await chat.command(ann, 'tictactoe', 'easy');
    await chat.say(ann, 'b2');
    await chat.press(ann, old, 'a1');
    await eventually(() => old.text.includes('Ann · b2'));
    expect(chat.shown().filter(({ hasPicture }) => hasPicture)).toHaveLength(2);
  });

  test.each(['down', 1])('a board outlasts the answer %s, and holds up no other chat', async (answer) => {
    const [troubled, calm] = [bot.platform.chat(), bot.platform.chat()];
    await troubled.command(ann, 'tictactoe', 'easy');
    let refusals = 0;
    bot.platform.traffic.trouble = ({ chat }) => chat === String(troubled.id) && ++refusals && answer;
    troubled.type(ann, 'b2');
    await eventually(() => refusals);
    await calm.command(bob, 'games');
    expect((await troubled.next(() => (bot.platform.traffic.trouble = undefined))).text).toMatch(/Ann · b2/);
    expect(troubled.shown()).toHaveLength(2);
  });
}
