import { startTestParlor, type TestParlor } from '../../support/parlor.js';
import { between } from '../../support/api.js';
import {
  button,
  expectAccessible,
  expectStatus,
  expectText,
  gameIdOf,
  PHONE,
  startGame,
  typeMove,
  type Visit,
} from '../browser.js';

const KEY = 'key-for-this-test';
const DAY = 86_400_000;

/** With keys on, and a clock that the tests move. */
export function players(visit: Visit) {
  let parlor: TestParlor;
  let api: TestParlor['api'];
  beforeAll(async () => {
    parlor = await startTestParlor({ PARLOR_API_KEYS: `bot:${KEY}` });
    api = parlor.api.as(KEY);
  });
  afterAll(() => parlor.stop());

  async function visitAs(id: string, route = '', options = {}) {
    const { body } = await api.post(`/v1/players/${id}/tokens`, { name: id });
    return visit(`${parlor.url}/#${route}&token=${body.token}`, options);
  }
  const win = async (first: string, second: string) =>
    api.play(await api.create(between(first, second)), 'a1 a2 b1 b2 c1');

  test('the winner of a semi-final is called to the final, its loser watches, and the champion is named', async () => {
    const entrants = ['ann', 'bob', 'cy', 'di'].map((id) => ({ id }));
    const { body } = await api.post('/v1/tournaments', {
      type: 'tic-tac-toe',
      format: 'knockout',
      room: 'club',
      players: entrants,
    });
    const started = (await api.post(`/v1/tournaments/${body.id}/start`)).body;
    const [own, other] = started.rounds[0].pairings.map(({ gameIds }) => ({ id: gameIds[0] }));
    const [ann, di] = [await visitAs('ann', `game=${own.id}`, PHONE), await visitAs('di', `tournament=${body.id}.`)];
    await expectText(di, 'Semi-finals');
    await api.command(own, 'resign', { playerId: 'di' });
    await expectStatus(ann, 'You win!');
    await api.command(other, 'resign', { playerId: 'cy' });
    await expectText(ann, 'Your tournament game has begun');
    await ann.waitForFunction(() => document.title.startsWith('● Your tournament game'));
    await expectAccessible(ann);
    await ann.getByRole('link', { name: 'Go there' }).click();
    await button(ann, 'Resign').waitFor();

    expect(await di.locator('.rank-1').count()).toBe(0);
    await di.getByRole('link', { name: 'Being played: watch' }).last().click();
    await expectText(di, 'You are watching');
    await api.command({ id: gameIdOf(ann) }, 'resign', { playerId: 'bob' });
    await di.getByRole('link', { name: 'To the tournament' }).click();
    await expectText(di, /Champion: .ann/);
    expect(await di.locator('.bracket h2').allTextContents()).toEqual(['Semi-finals', 'Final']);
    await expectAccessible(di);
    await di.getByRole('link', { name: 'Tournaments' }).click();
    await expectText(di, 'You came number 3');
  });

  test('a player leaves a room’s tournament by a link that has no room', async () => {
    const { body } = await api.post('/v1/tournaments', {
      type: 'gomoku',
      options: { size: 9, variant: 'renju' },
      format: 'swiss',
      room: 'pub',
      players: [{ id: 'ed' }],
    });
    const page = await visitAs('ed', `tournament=${body.id}`);
    await expectText(page, /9 · Renju/);
    await button(page, 'Leave').click();
    await page.getByRole('heading', { name: 'Tournaments' }).waitFor();
    expect((await api.read(`/v1/tournaments/${body.id}`)).players).toEqual([]);
  });

  test('the word games are played with keys on, and a rematch is not dealt the word just shown', async () => {
    const page = await visitAs('flo', '', PHONE);
    await page.getByRole('radio', { name: 'Word race' }).check();
    await page.getByText('More options').click();
    await startGame(page, [], { 'Source word': 'celebration' });
    await typeMove(page, 'relation');
    await page.locator('.ranking li', { hasText: 'flo11' }).waitFor();
    for (const type of ['word-builder', 'word-battle', 'word-quest']) {
      const game = await api.create({
        type,
        players: [{ id: 'flo' }, ...(type === 'word-quest' ? [] : [{ computer: 'easy' }])],
      });
      await page.goto(`${parlor.url}/#game=${game.id}`);
      await typeMove(page, (await api.command(game, 'hint', { playerId: 'flo' })).move ?? 'a');
      await page.locator('.move-list li, .move-form .error').first().waitFor();
      expect(await page.getByText('This link does not allow').count()).toBe(0);
    }
    const guess = await api.create({
      type: 'word-guess',
      players: [{ id: 'flo' }],
      options: { answer: 'crane', hard: true },
    });
    await page.goto(`${parlor.url}/#game=${guess.id}`);
    await typeMove(page, 'crane');
    await button(page, 'Play again').click();
    await button(page, 'Resign').waitFor();
    expect(await api.read(`/v1/games/${gameIdOf(page)}`)).toMatchObject({ ranked: true, options: { hard: true } });
  });

  test('a tab that sleeps through a clock wakes to say that time ran out', async () => {
    const game = await api.play(await api.create(between('gil', 'hal', { clock: { perMoveSeconds: 60 } })), 'a1 a2');
    const page = await visitAs('gil', `game=${game.id}`);
    await expectStatus(page, 'Your turn');
    const tab = await page.context().newCDPSession(page);
    await tab.send('Page.setWebLifecycleState', { state: 'frozen' });
    await parlor.advance(61_000);
    await tab.send('Page.setWebLifecycleState', { state: 'active' });
    await expectStatus(page, /You lose.*Time ran out/);
  });

  test('a profile has a graph of the rating, games, rivals and the spread of guesses', async () => {
    await win('ivy', 'jon');
    await parlor.advance(DAY);
    await win('ivy', 'kit');
    await api.command(
      await api.play(await api.create({ type: 'word-guess', players: [{ id: 'ivy' }] }), 'fjord'),
      'resign',
      { playerId: 'ivy' },
    );
    const page = await visitAs('ivy', 'profile=me', PHONE);
    await page.getByRole('img', { name: /Your rating has gone from 1\d+ to 1\d+/ }).waitFor();
    await expectText(page, '2 won, 0 drawn, 0 lost');
    await expectText(page, 'Missed');
    await expectAccessible(page);
    await page.getByRole('link', { name: /jon.* 1 won/ }).click();
    await expectText(page, /Games with .jon/);
    await page.waitForFunction(() => document.querySelectorAll('.lines em').length === 1);
    await page.getByRole('link', { name: /Tic-tac-toe/ }).click();
    await button(page, 'Review').waitFor();
  });

  test('an expired link says so', async () => {
    const { body } = await api.post('/v1/players/lou/tokens', { name: 'Lou' });
    await parlor.advance(31 * DAY);
    await expectText(await visit(`${parlor.url}/#token=${body.token}`), 'This link is not valid, or is no longer');
  });
}
