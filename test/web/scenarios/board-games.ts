import { readFileSync } from 'node:fs';
import type { Served } from '../../support/system.js';
import {
  answer,
  button,
  cell,
  expectAccessible,
  expectInSight,
  expectMoves,
  expectStatus,
  expectText,
  gameIdOf,
  PHONE,
  startGame,
  typeMove,
  type Visit,
} from '../browser.js';

export function boardGames(parlor: Served, visit: Visit) {
  test('two people play tic-tac-toe by keyboard alone, review it and start a rematch', async () => {
    const page = await visit(parlor.url);
    const press = async (keys: string) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await page.locator('.game-cards :focus').waitFor();
    await page.getByRole('radio', { name: 'Tic-tac-toe' }).press('Space');
    await press('Tab ArrowRight Enter');
    await expectStatus(page, /Player 1. to move/);

    await press('a 1 Enter');
    await expectStatus(page, /Player 2. to move/);
    await press('Shift+Tab ArrowUp Enter');
    await cell(page, 'b1, Noughts').waitFor();
    for (const [index, keys] of ['ArrowDown Space', 'ArrowDown End Enter', '4 Enter', '6 Enter', '7 Enter'].entries()) {
      await page.locator('[role=grid] [aria-disabled=false]').first().waitFor();
      await press(keys);
      await expectMoves(page, 3 + index);
    }
    await expectStatus(page, /Player 1. wins/);

    await button(page, 'Review').press('Enter');
    await expectText(page, 'Move 2, b1, lost the game. b2 was better.');
    await press('Home ArrowRight ArrowRight');
    await page.locator('.board .mistake').waitFor();
    expect(await page.locator('.board .piece').count()).toBe(2);
    await expectAccessible(page);

    await press('Alt+KeyR');
    await expectText(page, 'Round 2');
    // The names have changed seats along with the score.
    expect(await page.locator('.who bdi').allTextContents()).toEqual(['Player 2', 'Player 1']);
    expect(await page.locator('.score strong').innerText()).toBe('0 : 1');
    await press('Alt+KeyN');
    await button(page, 'Start game').waitFor();
  });

  test('a guest plays Gomoku with undo, a hint and a reload, to the end, and saves the record', async () => {
    const page = await visit(parlor.url);
    await page.getByRole('radio', { name: 'Gomoku' }).check();
    await page.getByLabel(/size/i).selectOption('7');
    await startGame(page, ['Easy', 'White', 'Standard']);
    const read = () => parlor.api.read(`/v1/games/${gameIdOf(page)}`);
    const game = await read();
    expect(game).toMatchObject({ options: { size: 7, variant: 'standard' }, players: [{ computer: 'easy' }, {}] });

    await typeMove(page, game.moves[0].move);
    await expectText(page, `${game.moves[0].move} is taken.`);
    await page.locator('[role=grid] [aria-disabled=false]').first().click();
    await expectMoves(page, 3);
    await button(page, 'Undo').click();
    await expectText(page, 'a win in this game does not count');
    await answer(page, 'Undo');
    await expectMoves(page, 1);
    await button(page, 'Hint').click();
    await page.locator('.board .suggestion').waitFor();
    await page.reload();
    await expectText(page, 'With help');

    for (let now = await read(); !now.result; now = await read()) {
      await page.locator('[role=grid] [aria-disabled=false]').first().click();
      await page
        .locator(`.move-list li:nth-child(${now.moves.length + 2}), .status.finished`)
        .first()
        .waitFor();
    }
    await expectStatus(page, /You (win|lose)|A draw/);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Move list').click()]);
    const { moves } = await read();
    expect(readFileSync(await download.path(), 'utf8')).toContain(`"]\n${moves.map(({ move }) => move).join('')}\n`);
  });

  test('on a phone a small cell takes two taps, and a forbidden one is explained', async () => {
    const game = await parlor.api.create({
      type: 'gomoku',
      options: { variant: 'renju' },
      players: [{}, { computer: 'easy' }],
      clock: { perMoveSeconds: 7200 },
      moves: 'g8a1i8a3h7a5h9a7',
    });
    const page = await visit(`${parlor.url}/#game=${game.id}`, PHONE);
    expect(await page.locator('.seat-0 [role=timer]').innerText()).toMatch(/^(2:00:00|1:5\d:\d\d)$/);
    await expectInSight(button(page, 'Play'));
    await cell(page, 'h8, forbidden').tap();
    await expectText(page, /h8.*three/);
    expect(await page.locator('.foul-line').count()).toBe(2);

    await cell(page, 'm13').tap();
    await page.getByPlaceholder('Tap again to play m13').waitFor();
    expect((await parlor.api.read(`/v1/games/${game.id}`)).version).toBe(game.version);
    await cell(page, 'm13').tap();
    await cell(page, 'm13, Black').waitFor();
  });

  test('a guest signs a win, and finds the name on the leaderboard as text', async () => {
    const name = '<img src=x onerror=alert(1)>';
    let game;
    // Hints would spoil the win, so the moves come from analysis. `easy` may hold a draw.
    do {
      game = await parlor.api.create({ type: 'tic-tac-toe', players: [{}, { computer: 'easy' }] });
      while (!game.result) {
        const moves = game.moves.map(({ move }) => move);
        const { body } = await parlor.api.post('/v1/analysis', { type: game.type, moves });
        game = await parlor.api.play(game, body.best[0].move);
      }
    } while (game.result.winner !== 0);

    const page = await visit(`${parlor.url}/#game=${game.id}`, { ...PHONE, colorScheme: 'dark' });
    await page.getByLabel('Your name').fill('  ');
    expect(await page.getByLabel('Your name').evaluate((input: any) => input.validationMessage)).toBe(
      'Type a name first.',
    );
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Sign').click();
    await page.getByRole('link', { name: 'See the fastest wins' }).click();
    const mine = page.locator('.standings [aria-current=true]');
    expect(await mine.locator('th').textContent()).toBe(name);
    expect(await mine.locator('td').last().textContent()).toBe(String((game.moves.length + 1) / 2));
    await expectAccessible(page);

    // The name reaches New game, and another name there is another person.
    await page.getByRole('link', { name: 'New game' }).click();
    expect(await page.getByLabel('Your name').inputValue()).toBe(name);
    await startGame(page, ['Gomoku', 'Renju'], { 'Your name': 'Max' });
    const [signed, next] = await Promise.all([game.id, gameIdOf(page)].map((id) => parlor.api.read(`/v1/games/${id}`)));
    expect(next.players[0].id).not.toBe(signed.players[0].id);
    await page.getByRole('link', { name: 'Leaderboards' }).click();
    expect(await page.getByRole('radio', { name: 'Renju' }).isChecked()).toBe(true);
  });

  test('discs fall down their columns, by pointer and by keyboard, unless motion is reduced', async () => {
    const game = await parlor.api.create({ type: 'connect-four', players: [{}, { computer: 'easy' }] });
    const page = await visit(`${parlor.url}/#game=${game.id}`, { reducedMotion: 'no-preference' });
    const motion = () =>
      page
        .locator('.board .piece')
        .first()
        .evaluate((disc) => getComputedStyle(disc).animationName);
    await cell(page, 'Column 4').click();
    await expectMoves(page, 2);
    expect(await motion()).toBe('fall');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await motion()).toBe('none');
    await page.locator('[role=grid] [aria-disabled=false]').first().waitFor();
    for (const key of ['Home', 'Enter']) await page.keyboard.press(key);
    await expectMoves(page, 4);
    const { moves } = await parlor.api.read(`/v1/games/${game.id}`);
    expect([moves[0].move, moves[2].move]).toEqual(['4', '1']);
    await expectAccessible(page);
  });

  test('a user’s own game is played by three, with its pieces drawn as images', async () => {
    const page = await visit(parlor.url);
    await page.getByRole('radio', { name: 'Nim' }).check();
    await page.getByLabel('Players').selectOption('3');
    await startGame(page, ['Friend here']);
    expect(await page.locator('.stage .tile img').first().getAttribute('src')).toMatch(/^data:image\/svg\+xml,/);
    await expectAccessible(page);
    for (const [index, move] of ['a3', 'b4', 'c5'].entries()) {
      await button(page, move).press('Enter');
      await expectMoves(page, index + 1);
    }
    await expectStatus(page, /Player 3. wins/);
    await expectText(page, 'The last stone is taken.');
  });
}
