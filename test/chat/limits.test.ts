import fc from 'fast-check';
import { createChat } from '../../src/core/chat/index.js';
import { CORE_COMMANDS } from '../../src/core/chat/commands/index.js';
import { FEATURES } from '../../src/cli/features.js';
import { Refusal } from '../../src/games/refusal.js';
import { useParlor } from '../support/parlor.js';
import { ann, newRoom, textOf } from './rooms.js';

const parlor = useParlor();

/** From each platform's documentation. */
const LIMITS = {
  telegram: { text: 4096, caption: 1024, inRow: 8, rows: 100, all: 100, dataBytes: 64, label: 64 },
  discord: { text: 2000, caption: 2000, inRow: 5, rows: 5, all: 25, dataBytes: 100, label: 80 },
  slack: { text: 3000, caption: 3000, inRow: 25, rows: 48, all: 1200, dataBytes: 2000, label: 75 },
};

function expectWithinLimits({ toast, messages }, format) {
  const limits = LIMITS[format];
  expect((toast ?? '').length).toBeLessThanOrEqual(200);
  for (const { text, png, buttons = [] } of messages) {
    const all = buttons.flat();
    expect(text.length).toBeGreaterThan(0);
    expect(text.length).toBeLessThanOrEqual(png ? limits.caption : limits.text);
    expect(buttons.length).toBeLessThanOrEqual(limits.rows);
    expect(all.length).toBeLessThanOrEqual(limits.all);
    expect(buttons.filter((row) => row.length === 0 || row.length > limits.inRow)).toEqual([]);
    expect(
      all.filter(({ label, data }) => label.length > limits.label || Buffer.byteLength(data) > limits.dataBytes),
    ).toEqual([]);
    expect(new Set(all.map(({ data }) => data)).size).toBe(all.length);
  }
}

const MARKUP_OF_NAME = { telegram: /<i>|@everyone/, discord: /(?<!\\)\*x|@everyone/, slack: /<i>|\*x\*|@everyone/ };

test.each(Object.keys(LIMITS))('on %s the longest names stay text, and every message fits', async (format) => {
  const room = newRoom(parlor, { format });
  const [first, second] = ['&', '_'].map((filler) => ({
    id: filler,
    name: `@everyone <i> *x* ${filler.repeat(200)}`,
    locale: 'ru',
  }));
  const answers = [await room.say({ ...first, isAdmin: true }, '/help'), await room.say(first, '/rules')];
  for (const command of ['/gomoku 5', '/gomoku 8', '/gomoku 26', '/words', '/battle', '/four']) {
    answers.push(await room.say(first, command, { opponent: { id: second.id, name: second.name } }));
    for (const text of ['/join', '/draw', '/resign']) answers.push(await room.say(second, text));
  }
  await room.pair(first, second);
  await room.play([first, second], 'a1 a2 b1 b2 c1');
  for (const text of [
    '/race',
    '/abort',
    '/guess',
    '/abort',
    '/quest',
    '/abort',
    '/daily',
    '/top',
    '/me',
    `/word ${first.name}`,
    `/gomoku <i>*x*`,
  ])
    answers.push(await room.say(first, text));
  for (const answer of answers) {
    expectWithinLimits(answer, format);
    expect(textOf(answer)).not.toMatch(MARKUP_OF_NAME[format]);
  }
});

test.each([
  ['telegram', 8, 64],
  ['telegram', 9, 56],
  ['discord', 5, 25],
  ['discord', 6, 20],
])('on %s a board of %i has %i cell buttons', async (format, size, count) => {
  const { messages } = await newRoom(parlor, { format }).say(ann, `/gomoku easy ${size}`);
  expect(messages[0].buttons.flat().filter(({ data }) => data.includes(':move:'))).toHaveLength(count);
});

test('when no picture can be drawn, the answer has the board as text', async () => {
  const draw = () => Promise.reject(new Refusal('overloaded', 'Busy.'));
  const chat = createChat({ ...parlor.service, pictures: { ...parlor.service.pictures, draw } });
  const user = { id: '1', name: '*'.repeat(64) };
  const answer = await chat.input(
    { app: 'default' },
    { room: 'no pictures', input: { user, text: '/gomoku easy 26', format: 'discord' }, baseUrl: () => '' },
  );
  expect(answer.messages[0].png).toBeUndefined();
  expect(answer.messages[0].text).toMatch(/```\n +a b c[^`]*\n26 [ .]+\n```$/);
  expectWithinLimits(answer, 'discord');
});

test('whatever is typed or pressed, the answer is 200 and fits', async () => {
  const room = newRoom(parlor);
  const command = fc
    .constantFrom(
      ...[...CORE_COMMANDS, ...FEATURES.flatMap(({ chat }) => chat?.commands ?? [])].map(({ name }) => name),
      'ttt',
      'gomoku',
      'words',
      'battle',
      'four',
      'race',
      'guess',
      'quest',
    )
    .map((name) => `/${name}`);
  const keywords = Object.keys(parlor.service.messages.tableOf('en').messages).flatMap(
    (key) => /^keyword\.(.+)/.exec(key)?.[1] ?? [],
  );
  const word = fc.oneof(
    fc.constantFrom(
      ...keywords,
      '5+3',
      '1450',
      'seats=3',
      'zone=UTC',
      'a1',
      '5',
      '?',
      'size=',
      'source=é',
      '__proto__',
      '\ud800',
      'я'.repeat(5000),
    ),
    fc.string({ unit: 'binary', maxLength: 6 }),
  );
  const text = fc.tuple(fc.oneof(command, command, word), fc.array(word, { maxLength: 2, size: 'xsmall' }));
  const inputs = fc.record({
    words: text,
    id: fc.constantFrom('1', '2'),
    name: word,
    direct: fc.boolean(),
    isPress: fc.nat(9),
  });
  await fc.assert(
    fc.asyncProperty(inputs, async ({ words, id, name, direct, isPress }) => {
      const send = isPress === 0 ? room.press : room.say;
      expectWithinLimits(await send({ id, name, isAdmin: id === '1' }, words.flat().join(' '), { direct }), 'telegram');
    }),
    { seed: 6, numRuns: 150, endOnFailure: true },
  );
});
