import type { Served } from '../../support/system.js';
import {
  answer,
  button,
  cell,
  expectAccessible,
  expectMoves,
  expectStatus,
  expectText,
  gameIdOf,
  PHONE,
  startGame,
  typeMove,
  type Visit,
} from '../browser.js';

export function explanations(parlor: Served, visit: Visit) {
  test('each rating says what it is, and the fastest wins against Adaptive have a board', async () => {
    const page = await visit(parlor.url, { ...PHONE, viewport: { width: 320, height: 640 } });
    await startGame(page, ['Connect Four', 'Adaptive'], { 'Your name': 'Ada' });
    await expectText(page, /plays at a rating of \d+, nearest to Easy\. You have no rating under these rules yet/);
    await cell(page, 'Column 4').click();
    await expectMoves(page, 2);
    await page.locator('.actions button[aria-disabled=false]', { hasText: 'Resign' }).click();
    await answer(page, 'Resign');
    await expectText(page, /Your rating is \d+, and provisional/);
    await expectAccessible(page);
    await page.goto(`${parlor.url}/#leaderboards=connect-four&metric=fewest-moves&against=adaptive`);
    expect(await page.getByLabel('Opponent').inputValue()).toBe('Adaptive');
  });

  test('the address of a guest’s game gives another browser no seat', async () => {
    const host = await visit(parlor.url);
    await startGame(host, ['Word battle', 'Computer']);
    await button(host, 'Shuffle (−5 health)').waitFor();
    const other = await visit(host.url());
    await expectText(other, 'You are watching');
    expect(await other.locator('.tile.hidden').count()).toBe(8);
    await host.reload();
    await button(host, 'Resign').waitFor();
  });

  test('joining a race is said, and outlasts a reload; a guess for one offers no seat', async () => {
    const race = await parlor.api.create({
      type: 'word-race',
      players: [{ id: 'web-host' }],
      options: { seconds: 3600 },
    });
    const page = await visit(`${parlor.url}/#game=${race.id}`, PHONE);
    await page.getByLabel('Your name').fill('Bea');
    await button(page, 'Join the game').click();
    await page.reload();
    await expectStatus(page, 'You are in.');
    await button(page, 'Invite').waitFor();
    const guess = await parlor.api.create({ type: 'word-guess', players: [{ id: 'web-host' }] });
    await page.goto(`${parlor.url}/#game=${guess.id}`);
    await expectText(page, 'You are watching');
    expect(await button(page, 'Join the game').count()).toBe(0);
  });

  test('a puzzle is played from the lobby, moves the puzzle rating, and leads to the next', async () => {
    const page = await visit(parlor.url, PHONE);
    await startGame(page, ['Gomoku', 'Puzzle'], { 'Your name': 'Paz' });
    await expectText(page, /Puzzle rated \d+/);
    expect(await button(page, /Undo|Hint/).count()).toBe(0);
    const first = gameIdOf(page);
    await button(page, 'Resign').click();
    await answer(page, 'Resign');
    await expectText(page, /Your puzzle rating: \d+ \(−\d+\)/);
    await expectAccessible(page);
    await button(page, 'Next puzzle').click();
    await button(page, 'Resign').waitFor();
    expect(gameIdOf(page)).not.toBe(first);
  });

  test('under Swap2 a button takes a colour, and the review follows the stones', async () => {
    const players = [{ computer: 'easy' }, {}];
    const game = await parlor.api.create({ type: 'gomoku', options: { opening: 'swap2' }, players });
    const page = await visit(`${parlor.url}/#game=${game.id}`);
    await button(page, 'Take black').click();
    await expectMoves(page, 5);
    await page.locator('.player.seat-1', { hasText: 'Black' }).waitFor();
    await parlor.api.command(game, 'resign', { seat: 1 });
    await button(page, 'Review').click();
    await expectText(page, 'Win chance: White');
    await button(page, 'Previous move').click();
    await page.waitForFunction(() => document.querySelectorAll('.board .piece').length === 3);
  });

  test('an eight-letter word fits its field in Russian at 360 px, and the computer’s name its plate at 320', async () => {
    const game = await parlor.api.create({
      type: 'word-battle',
      options: { language: 'ru' },
      players: [{}, { computer: 'easy' }],
    });
    const page = await visit(`${parlor.url}/#game=${game.id}`, { ...PHONE, locale: 'ru' });
    const isCut = (selector: string) => page.locator(selector).evaluate((box) => box.scrollWidth > box.clientWidth);
    await page.locator('.move-input input').fill('шиповник');
    expect(await isCut('.move-input input')).toBe(false);
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await isCut('.seat-1 .who bdi')).toBe(false);
  });

  test('a half-typed word does not pass to the next player at the screen', async () => {
    const page = await visit(parlor.url);
    await page.getByRole('radio', { name: 'Word builder' }).check();
    await page.getByRole('radio', { name: 'Friend here' }).check();
    await page.getByLabel('Players').selectOption('3');
    await page.getByText('More options').click();
    expect(await page.getByText('Words to beat the computer').count()).toBe(0);
    await startGame(page, []);
    await typeMove(page, 'zzzz');
    await page.locator('.move-form .error').waitFor();
    await button(page, 'Resign').click();
    await answer(page, 'Player 1');
    await expectStatus(page, /Player 2/);
    expect(await page.locator('.move-input input').inputValue()).toBe('');
  });
}
