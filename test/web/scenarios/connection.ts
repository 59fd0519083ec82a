import { eventually } from '../../support/processes.js';
import type { Served } from '../../support/system.js';
import { cell, expectMoves, expectText, typeMove, type Visit } from '../browser.js';
import { startPrefixProxy } from '../proxy.js';

export function connection(parlor: Served, visit: Visit) {
  test('a word whose answers are lost counts once and does not come back, and all goes on by itself', async () => {
    const game = await parlor.api.create({
      type: 'word-builder',
      options: { source: 'celebration' },
      clock: { perMoveSeconds: 3600 },
    });
    const proxy = await startPrefixProxy(() => parlor.url);
    try {
      const page = await visit(`${proxy.url}/#game=${game.id}`);
      await page.getByRole('timer').waitFor();
      proxy.lose(true);
      await typeMove(page, 'table');
      await expectText(page, 'The connection is lost.');
      // The service gives back the time for which it is down, so the page cannot know what is left.
      await expectText(page, '–:––');
      await eventually(() => proxy.lost.filter((answer) => answer === 'POST 200').length > 1);

      proxy.lose(false);
      await page.locator('.offline').waitFor({ state: 'detached' });
      await page.locator('.actions [aria-disabled=false]').first().waitFor();
      await expectMoves(page, 2);
      await page
        .getByRole('timer')
        .getByText(/\d:\d\d/)
        .waitFor();
      expect(await page.getByLabel('Your word').inputValue()).toBe('');
      expect(await page.locator('.error').count()).toBe(0);

      proxy.lose(true);
      await page.getByRole('link', { name: 'Leaderboards' }).click();
      await expectText(page, 'The connection is lost.');
      proxy.lose(false);
      await page.locator('.results :is(.standings, .empty:not(.loading))').waitFor();
    } finally {
      proxy.stop();
    }
  });

  test('seven waiting tabs leave the browser connections to spare, and the oldest still hears news', async () => {
    const context = (await visit('about:blank')).context();
    const waiting = new Set();
    context.on('request', (request) => request.url().includes('waitSeconds') && waiting.add(request));
    context.on('requestfinished', (request) => waiting.delete(request));
    context.on('requestfailed', (request) => waiting.delete(request));
    const game = await parlor.api.create({ type: 'tic-tac-toe', players: [{}, {}] });
    for (let tabs = 0; tabs < 7; tabs++) {
      const tab = await context.newPage();
      await tab.goto(`${parlor.url}/#game=${game.id}`);
      await tab.locator('.game').waitFor();
    }
    await eventually(() => waiting.size === 3);
    await parlor.api.play(game, 'b2');
    await cell(context.pages()[1], 'b2, Crosses').waitFor();
    expect(waiting.size).toBeLessThanOrEqual(3);
  });
}
