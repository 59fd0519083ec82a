import type { Served } from '../../support/system.js';
import {
  answer,
  button,
  expectAccessible,
  expectInSight,
  expectMoves,
  expectStatus,
  expectText,
  gameIdOf,
  ON_ITS_SIDE,
  PHONE,
  startGame,
  typeMove,
  type Visit,
} from '../browser.js';

export function roomGames(parlor: Served, visit: Visit) {
  test('a race has a running timer and live scores, and a friend joins in by its link', async () => {
    const ann = await visit(parlor.url);
    await ann.getByRole('radio', { name: 'Word race' }).check();
    await ann.getByText('More options').click();
    await startGame(ann, [], { 'Your name': 'Ann', 'Source word': 'celebration', Seconds: '3600' });
    const shown = await ann.getByRole('timer').innerText();
    await ann.getByRole('timer').filter({ hasNotText: shown }).waitFor();
    await typeMove(ann, 'table');
    await button(ann, 'Invite').click();

    const bob = await visit(await ann.getByLabel('The link').inputValue(), PHONE);
    await bob.getByLabel('Your name').fill('Bob');
    await button(bob, 'Join the game').click();
    await typeMove(bob, 'table');
    await expectText(bob, /“table” has been/);
    await typeMove(bob, 'relation');
    await bob.locator('.ranking [aria-current=true]').waitFor();
    await ann.locator('.ranking li').nth(1).waitFor();
    expect(await ann.locator('.ranking li').allTextContents()).toEqual(['1Bob11', '2Ann2']);
    await expectInSight(bob.locator('.ranking'));
    await expectAccessible(bob);
  });

  test('a guess is typed into its row, and its tiles turn to marks that have names', async () => {
    const game = await parlor.api.create({ type: 'word-guess', players: [{}], options: { answer: 'crane' } });
    const page = await visit(`${parlor.url}/#game=${game.id}`, { ...PHONE, reducedMotion: 'no-preference' });
    for (const letter of 'react') await button(page, letter).tap();
    expect(await page.locator('.typing').textContent()).toBe('REACT');
    await expectInSight(button(page, 'Play'));
    await button(page, 'Play').tap();
    const exact = page.locator('.slots').getByLabel('a, in the right place');
    expect(await exact.evaluate((tile) => getComputedStyle(tile).animationName)).toBe('turn');
    await button(page, 't, not in the word').waitFor();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expectAccessible(page);
    await page.setViewportSize(ON_ITS_SIDE);
    await expectInSight(page.locator('.felt'));
    await typeMove(page, 'crane');
    await expectStatus(page, 'You win!');
  });

  test('the quest starts from a map, and its monster has a face and shows its next blow', async () => {
    const page = await visit(parlor.url, PHONE);
    await page.getByRole('radio', { name: 'Word quest' }).check();
    expect(await page.locator('.map label').count()).toBe(5);
    await expectAccessible(page);
    await startGame(page, []);
    expect(await page.locator('.portrait img').evaluate((face: any) => face.decode().then(() => 'drawn'))).toBe(
      'drawn',
    );
    expect(await page.locator('.figure figcaption').innerText()).toMatch(/\d/);
    await expectInSight(button(page, 'Play'));
    await expectAccessible(page);
    await button(page, 'Hint').click();
    await answer(page, 'Hint');
    await page.locator('.move-form .primary[aria-disabled=false], .move-form .suggested').press('Enter');
    await expectMoves(page, 1);
    expect((await parlor.api.read(`/v1/games/${gameIdOf(page)}`)).assisted).toBe(true);
  });
}
