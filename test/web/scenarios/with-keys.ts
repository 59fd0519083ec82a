import type { Page } from 'playwright-core';
import { startTestParlor, type TestParlor } from '../../support/parlor.js';
import {
  answer,
  button,
  cell,
  expectAccessible,
  expectInSight,
  expectStatus,
  expectText,
  gameIdOf,
  PHONE,
  startGame,
  typeMove,
  type Visit,
} from '../browser.js';
import { startPrefixProxy } from '../proxy.js';

const KEY = 'key-for-this-test';

export function withKeys(visit: Visit) {
  let proxy: Awaited<ReturnType<typeof startPrefixProxy>>;
  let parlor: TestParlor;
  let api: TestParlor['api'];
  beforeAll(async () => {
    proxy = await startPrefixProxy(() => parlor.url);
    parlor = await startTestParlor({ PARLOR_API_KEYS: `bot:${KEY}`, PARLOR_PUBLIC_URL: proxy.url });
    api = parlor.api.as(KEY);
  });
  afterAll(async () => {
    proxy.stop();
    await parlor.stop();
  });

  async function visitAs(name: string, options = {}) {
    const { body } = await api.post(`/v1/players/${name.toLowerCase()}/tokens`, { name });
    const page = await visit(body.url, options);
    await expectText(page, new RegExp(`Pull up a chair, .${name}`));
    return page;
  }

  test('a seat token’s link offers only what that token allows', async () => {
    const page = await visit(`${proxy.url}/`);
    await expectText(page, 'By invitation');
    await expectAccessible(page);

    const game = await api.create({ type: 'tic-tac-toe', players: [{}, { computer: 'easy' }], moves: 'a1a2b1b2' });
    const { url } = await api.command(game, 'tokens');
    const refused = [];
    page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
    await page.goto(url);
    await cell(page, 'c1').click();
    await button(page, 'Review').click();
    await button(page, 'Previous move').press('Enter');
    await cell(page, 'c1').waitFor();
    expect(await page.locator('nav a, form').count()).toBe(0);
    await button(page, 'Rematch').press('Enter');
    await expectText(page, 'Round 2');
    expect(refused).toEqual([]);

    await page.goto(`${url}x`);
    await expectText(page, 'This link is not valid');
  });

  test('the first to join by an invitation has the seat, and the second only watches', async () => {
    const ann = await visitAs('Ann');
    expect(ann.url()).not.toContain('token');
    await startGame(ann, ['Word battle', 'Friend by link']);
    const link = await ann.getByLabel('Your friend’s link').inputValue();
    expect(link.startsWith(`${proxy.url}/`)).toBe(true);
    const [bob, carol] = [await visit(link, PHONE), await visit(link)];
    await button(carol, 'Join the game').waitFor();
    await expectAccessible(carol);
    await button(bob, 'Join the game').click();
    await bob.locator('.near button').first().waitFor();
    await bob.reload();
    await bob.locator('.near button').first().waitFor();

    await expectText(carol, 'Somebody has taken the seat');
    expect(await carol.locator('.tile.hidden').count()).toBe(8);
    expect(await button(carol, 'Resign').count()).toBe(0);
    await button(ann, 'Resign').click();
    await answer(ann, 'Resign');
    await expectStatus(bob, 'You win!');
    await expectStatus(carol, /wins/);
  });

  test('a player finds their games, meets a rated computer with a time bank, reviews, and is shut out when revoked', async () => {
    await api.create({ type: 'word-builder', players: [{ id: 'dee' }, { id: 'eve', name: 'Eve' }] });
    const page = await visitAs('Dee', { colorScheme: 'dark' });
    await page.locator('.unfinished a', { hasText: 'Your turn · Eve' }).waitFor();
    await page.getByRole('radio', { name: 'Gomoku' }).check();
    await page.getByRole('radio', { name: 'By rating' }).check();
    await page.getByRole('slider').fill('1450');
    await page.getByText('More options').click();
    await page.getByLabel('Clock').selectOption('5 min + 3 sec a move');
    await expectAccessible(page);
    await startGame(page, []);
    expect(await api.read(`/v1/games/${gameIdOf(page)}`)).toMatchObject({
      players: [{ id: 'dee' }, { computer: 'rated', rating: 1450 }],
      clock: { initialSeconds: 300, incrementSeconds: 3 },
    });
    await typeMove(page, 'a1');
    await page.locator('.move-list li').nth(1).waitFor();
    await page.locator('.actions button[aria-disabled=false]', { hasText: 'Resign' }).click();
    await answer(page, 'Resign');
    await button(page, 'Review').press('Enter');
    await expectText(page, /lost the game|gave away the most|No single move/);

    await api.delete('/v1/players/dee/tokens');
    await page.goto(`${proxy.url}/`);
    await expectText(page, 'This link is not valid');
  });

  test('two players with links of their own get a ranked game by an invitation', async () => {
    const [fay, gus] = [await visitAs('Fay'), await visitAs('Gus')];
    await startGame(fay, ['Tic-tac-toe', 'Friend by link']);
    await gus.goto(await fay.getByLabel('Your friend’s link').inputValue());
    await button(gus, 'Join the game').click();
    for (const [index, move] of ['a1', 'a2', 'b1', 'b2', 'c1'].entries())
      await cell(index % 2 ? gus : fay, move).click();
    await fay.getByRole('link', { name: 'See the leaderboard' }).click();
    await fay.locator('.standings [aria-current=true]', { hasText: 'Fay' }).waitFor();
    expect((await api.read('/v1/players/gus')).stats['tic-tac-toe']).toMatchObject({ lost: 1 });
  });

  test('a player who opens the record of their own live game is told why it is refused', async () => {
    const game = await api.create({ type: 'gomoku', players: [{ id: 'ivy' }, { id: 'jo' }] });
    await api.play(game, 'h8 i9 j8 g7 k10');
    const page = await visitAs('Ivy');
    await button(page, 'Review a record').click();
    await page
      .getByRole('dialog')
      .getByRole('textbox')
      .fill('(;GM[4]SZ[15]RU[freestyle];B[hh];W[ii];B[jh];W[gg];B[kj])');
    await page.getByRole('dialog').locator('button.primary').click();
    await expectText(page, 'That would help with a game that is still being played.');
  });

  test('two players who seek are brought to one game', async () => {
    const seekers = [await visitAs('Ida'), await visitAs('Jo')];
    for (const page of seekers) {
      for (const name of ['Tic-tac-toe', 'Anyone']) await page.getByRole('radio', { name }).check();
      await button(page, 'Find an opponent').click();
      if (page !== seekers[0]) continue;
      await expectText(page, 'Looking for an opponent');
      await expectAccessible(page);
    }
    for (const page of seekers) await page.locator('.game.active .actions').waitFor();
    expect(gameIdOf(seekers[0])).toBe(gameIdOf(seekers[1]));
  });

  test('a player joins a tournament, is told of their game, and sees the standings after it', async () => {
    const players = [{ id: 'rival', name: 'Rival' }];
    const { body: tournament } = await api.post('/v1/tournaments', {
      type: 'tic-tac-toe',
      format: 'knockout',
      players,
    });
    const page = await visitAs('Kim', PHONE);
    await page.getByRole('link', { name: 'Tournaments' }).click();
    await expectText(page, 'Open to join');
    await expectAccessible(page);
    await page.locator('.tournament-list a').press('Enter');
    await button(page, 'Join').press('Enter');
    await button(page, 'Leave').waitFor();
    await api.post(`/v1/tournaments/${tournament.id}/start`);
    await page.getByRole('link', { name: 'Go there' }).press('Enter');
    await button(page, 'Resign').waitFor();
    expect(await button(page, /Undo|Hint/).count()).toBe(0);
    await api.command({ id: gameIdOf(page) }, 'resign', { playerId: 'rival' });
    await page.getByRole('link', { name: 'To the tournament' }).press('Enter');
    await page.locator('.standings [aria-current=true]:has(.rank-1)').waitFor();
    await expectAccessible(page);
  });

  async function signOut(page: Page) {
    await button(page, 'Settings').press('Enter');
    await answer(page, 'Sign out');
    await expectText(page, 'By invitation');
  }

  test('a bad link leaves a player signed in, and a revoked one is no longer greeted', async () => {
    const page = await visitAs('Lea');
    const { body } = await api.post('/v1/players/max/tokens', { name: 'Max' });
    await page.goto(body.url.slice(0, -5));
    await expectText(page, /This link is not valid.* You play as .Lea/);
    expect(page.url()).not.toContain('token');
    await page.reload();
    await expectText(page, /Pull up a chair, .Lea/);

    await api.delete('/v1/players/lea/tokens');
    await expectText(page, 'By invitation');
    await expectText(page, 'This link is not valid');
    await page.goto(body.url);
    await expectText(page, /Pull up a chair, .Max/);
  });

  test('a guest’s seat does not pass to the browser’s next user', async () => {
    const game = await api.create({ type: 'tic-tac-toe', players: [{}, {}] });
    const { url } = await api.command(game, 'tokens', { seat: 0 });
    const page = await visit(url);
    const sitDown = async () => {
      await page.goto(url);
      await button(page, 'Resign').waitFor();
      await page.goto(`${proxy.url}/#`);
      await page.locator('.unfinished a').waitFor();
    };
    const expectNoSeat = async () => {
      await page.goto(`${proxy.url}/#game=${game.id}`);
      await expectText(page, /That did not open|You are watching/);
    };
    const { body: nia } = await api.post('/v1/players/nia/tokens', { name: 'Nia' });

    await sitDown();
    await signOut(page);
    await expectNoSeat();
    await sitDown();
    await page.goto(nia.url);
    await answer(page, 'It is not mine');
    await expectNoSeat();
    await sitDown();
    await signOut(page);
    await expectNoSeat();
  });

  test('a guest who opens their own player’s link keeps their seat', async () => {
    const game = await api.create({ type: 'tic-tac-toe', players: [{}, {}] });
    const page = await visit((await api.command(game, 'tokens', { seat: 0 })).url);
    await button(page, 'Resign').waitFor();
    await page.goto((await api.post('/v1/players/noa/tokens', { name: 'Noa' })).body.url);
    await answer(page, 'Keep my seat');
    await page.locator('.unfinished a').click();
    await expectStatus(page, 'Your turn');
  });

  test('a seek names its rules, outlasts a reload, and ends with its tab', async () => {
    const page = await visitAs('Oz');
    async function seek() {
      for (const name of ['Gomoku', 'Anyone']) await page.getByRole('radio', { name }).check();
      await button(page, 'Find an opponent').press('Enter');
      await expectText(page, 'Looking for an opponent');
      return page.url().split('seek=')[1];
    }
    const first = await seek();
    await page.reload();
    await page.waitForURL((url) => !url.hash.includes(first));
    await expectText(page, 'Gomoku · Freestyle · No clock');
    const id = page.url().split('seek=')[1];
    await page.close({ runBeforeUnload: true });
    expect((await api.read(`/v1/seeks/${id}?waitSeconds=20`)).status).toBe('cancelled');
  });

  test('the lobby lists a tournament game as it starts, and its loser has nothing to leave', async () => {
    const players = ['pam', 'p2', 'p3', 'p4'].map((id) => ({ id }));
    const { body: tournament } = await api.post('/v1/tournaments', {
      type: 'tic-tac-toe',
      format: 'knockout',
      players,
    });
    const page = await visitAs('Pam');
    await page.waitForLoadState('networkidle');
    await api.post(`/v1/tournaments/${tournament.id}/start`);
    await page.locator('.unfinished a').press('Enter');
    await button(page, 'Resign').waitFor();
    const id = gameIdOf(page);
    await page.goto(`${proxy.url}/#tournament=${tournament.id}`);
    await button(page, 'Leave').waitFor();
    await api.command({ id }, 'resign', { playerId: 'pam' });
    await button(page, 'Leave').waitFor({ state: 'detached' });
    await expectText(page, 'Under way');
  });

  test('the host’s second browser has an invitation that works', async () => {
    const first = await visitAs('Quin');
    await startGame(first, ['Tic-tac-toe', 'Friend by link']);
    const second = await visitAs('Quin');
    await second.locator('.unfinished a').press('Enter');
    const friend = await visit(await second.getByLabel('Your friend’s link').inputValue());
    await button(friend, 'Join the game').click();
    await expectStatus(second, 'Your turn');
  });

  test('a lost daily shows its answer at once, and counts as played', async () => {
    const page = await visitAs('Rex', PHONE);
    const { body: game } = await api.post('/v1/dailies/word-guess/games', { id: 'rex' });
    await page.goto(`${proxy.url}/#daily=word-guess`);
    await button(page, 'Continue today’s challenge').press('Enter');
    await page.locator('.slots').waitFor();
    for (const move of ['fjord', 'toque', 'glyph', 'xylem', 'sylph', 'quoin'])
      await api.command(game, 'moves', { playerId: 'rex', move });
    await page.getByLabel('Your result, to share').waitFor();
    await expectInSight(page.getByText('The word was'));
    await expectInSight(page.locator('.status h2'));
    await page.getByRole('link', { name: 'Today’s board' }).press('Enter');
    await expectText(page, 'You have had today’s try');
    await button(page, 'See your game').press('Enter');
    await expectText(page, 'The word was');
  });

  test('Swagger UI does not store the key, where the play page could read it', async () => {
    const page = await visit(`${proxy.url}/docs/`);
    await page.locator('.btn.authorize').click();
    await page.locator('.auth-container input').first().fill(KEY);
    await page.locator('.auth-container .authorize').first().click();
    await page.locator('.btn.authorize.locked').waitFor();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(KEY);
    expect(await page.locator('.servers').isVisible()).toBe(false);
  });

  test('the daily challenge gives a result to share, a streak and a place on the day’s board', async () => {
    const page = await visitAs('Hal', PHONE);
    await page.getByRole('link', { name: 'Daily' }).click();
    await page.getByRole('radio', { name: 'Word guess' }).check();
    await button(page, 'Play today’s challenge').click();
    await page.locator('.slots').waitFor();
    expect(await button(page, 'Hint').count()).toBe(0);

    // Another player's lost game tells the day's word.
    const { body: other } = await api.post('/v1/dailies/word-guess/games', { id: 'spy' });
    const { state } = await api.command(other, 'resign', { playerId: 'spy' });
    await typeMove(page, state.answer);
    expect(await page.getByLabel('Your result, to share').inputValue()).not.toContain(state.answer);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Today’s board' }).click();
    await expectText(page, '1 day in a row');
    await page.locator('.standings [aria-current=true]', { hasText: 'Hal' }).waitFor();
    await expectAccessible(page);
  });
}
