import { type BoardId, nameOf, type PageStart, planRank, planUnrank, readBoard } from '../../src/store/leaderboards.js';
import { readBoardNames } from '../../src/store/players.js';
import { spanAround } from '../../src/play/periods.js';
import { describeWithRedis } from '../support/needs.js';
import { commit, useRedis, useSpace } from '../support/store.js';

const WINS: BoardId = { type: 'gomoku', rules: '', metric: 'wins', against: 'any', span: null, room: null };
const NOW = Date.now();

describeWithRedis('a board', () => {
  const server = useRedis();
  const store = useSpace(() => server.url);
  const rank = (id: string, value: number, at: number, board = WINS) =>
    commit(store, (tx) => planRank(tx, board, id, value, at));
  const page = async (start: PageStart, limit = 10, board = WINS) => (await readBoard(store, board, start, limit)).rows;
  const ids = (rows) => rows.map(({ playerId }) => playerId).join(' ');

  test('puts the earlier of two equal values first, by a millisecond and however large they are', async () => {
    await rank('ann', 1e14, NOW + 1);
    await rank('zoe', 1e14 - 1, NOW - 1);
    await rank('zoe', 1, NOW);
    expect(await page(['top'])).toMatchObject([
      { playerId: 'zoe', value: 1e14, achievedAt: NOW },
      { playerId: 'ann', value: 1e14, achievedAt: NOW + 1 },
    ]);
  });

  test('keeps the first of two equal records', async () => {
    const board: BoardId = { ...WINS, metric: 'fewest-moves' };
    for (const [index, moves] of [9, 7, 7, 8].entries()) await rank('ann', moves, NOW + index, board);
    expect(await page(['top'], 10, board)).toMatchObject([{ value: 7, achievedAt: NOW + 1 }]);
  });

  test.each([
    ['a newcomer takes the lead', () => rank('new', 5, NOW + 9)],
    ["the cursor's own row rises", () => rank('b', 1, NOW + 9)],
    ["the cursor's own row goes", () => commit(store, (tx) => planUnrank(tx, nameOf(WINS), 'b'))],
  ])('pages through ties with no repeat or gap when %s', async (_, change) => {
    for (const id of ['a', 'b', 'c', 'é', 'я']) await rank(id, 1, NOW);
    const first = await page(['top'], 2);
    await change();
    expect([ids(first), ids(await page(['after', ...first[1].place]))]).toEqual(['a b', 'c é я']);
  });

  test("of a period or a room expires, and each is in its player's index", async () => {
    const boards = [WINS, { ...WINS, span: spanAround('day', NOW) }, { ...WINS, room: 'hall' }];
    for (const board of boards) await rank('ann', 1, NOW, board);
    const expires = (key: string) => server.call<number>('PTTL', key).then((ms) => ms > 0);
    const keys = boards.map(nameOf).flatMap((name) => [store.keys.board(name), store.keys.stamps(name)]);
    expect(await Promise.all(keys.map(expires))).toEqual([false, false, true, true, true, true]);
    expect((await readBoardNames(store, 'ann')).sort()).toEqual(boards.map(nameOf).sort());
  });
});
