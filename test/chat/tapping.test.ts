import { windowOnAction } from '../../src/core/chat/replies/window.js';
import { useParlor } from '../support/parlor.js';
import { ann, bob, buttonOf, buttonsOf, eve, labelled, movesOf, newRoom } from './rooms.js';

const parlor = useParlor();
const has = (answer, label) => buttonsOf(answer).some((button) => button.label === label);

describe.each(['telegram', 'discord', 'slack'])('on %s', (format) => {
  test('the arrows reach both far corners of the largest board', async () => {
    const room = newRoom(parlor, { format, pictures: false });
    let answer = await room.pair(ann, bob, '/gomoku 26');
    for (const [user, arrows, cell] of [
      [ann, ['⬅️', '⬆️'], 'a1'],
      [bob, ['➡️', '⬇️'], 'z26'],
    ] as const) {
      for (const arrow of arrows) while (has(answer, arrow)) answer = await room.press(user, labelled(answer, arrow));
      answer = await room.press(user, buttonOf(answer, cell));
    }
    expect(movesOf(answer)).toEqual(['a1', 'z26']);
  });

  test('a large board can be given up by buttons alone', async () => {
    const room = newRoom(parlor, { format });
    let answer = await room.say(ann, '/gomoku easy');
    if (has(answer, '⋯')) answer = await room.press(ann, labelled(answer, '⋯'));
    expect((await room.press(ann, labelled(answer, 'Resign'))).code).toBe('resigned');
  });

  test('Connect Four has a button for each column', async () => {
    const room = newRoom(parlor, { format, pictures: false });
    let answer = await room.pair(ann, bob, '/four');
    for (let disc = 0; disc < 2; disc++) answer = await room.press([ann, bob][disc % 2], buttonOf(answer, 'move:4'));
    const columns = buttonsOf(answer).filter(({ data }) => data.includes(':move:'));
    expect(columns.map(({ label }) => label).join('')).toBe('1234567');
  });
});

test("an arrow redraws the picture in place, and is not a stranger's to press", async () => {
  const room = newRoom(parlor);
  const started = await room.say(ann, '/gomoku easy');
  const moved = await room.press(ann, labelled(started, '⬅️'));
  expect(moved).toMatchObject({
    code: 'board',
    game: { version: started.game.version },
    messages: [{ replaceKey: started.game.id }],
  });
  expect(moved.messages[0].png).not.toBe(started.messages[0].png);
  expect((await room.press(eve, labelled(started, '⬅️'))).code).toBe('not-a-player');
});

test('the window holds the cell that stops a four, however far the last move is', () => {
  const rows = Array.from({ length: 15 }, (_, row) =>
    row === 1 ? 'oxxxx..........' : row === 12 ? '............o..' : '.'.repeat(15),
  );
  const { column, row, width, height } = windowOnAction(
    { kind: 'grid', id: 'board', style: 'stones', rows, lastMove: 'm13' },
    { width: 5, height: 4 },
  );
  expect([column <= 5 && 5 < column + width, row <= 1 && 1 < row + height]).toEqual([true, true]);
});
