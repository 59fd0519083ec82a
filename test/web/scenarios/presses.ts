import type { Locator } from 'playwright-core';
import type { Served } from '../../support/system.js';
import { answer, button, expectMoves, expectStatus, gameIdOf, PHONE, type Visit } from '../browser.js';

/**
 * Two clicks on one spot, of which the second lands once `then` is on the page. Both are stamped beforehand, so they
 * are a double press however slow the machine. Resolves to whether the second reached anything.
 */
const pressTwice = (target: Locator, then: string) =>
  target.evaluate(async (element, selector) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const spot = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
    const [first, second] = [1, 2].map((detail) => new MouseEvent('click', { ...spot, detail }));
    element.dispatchEvent(first);
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    let reached = false;
    document.addEventListener('click', () => (reached = true), { capture: true });
    document.elementFromPoint(spot.clientX, spot.clientY).dispatchEvent(second);
    return reached;
  }, then);

export function presses(parlor: Served, visit: Visit) {
  test('the tail of a double press reaches neither a new screen nor the same button', async () => {
    const page = await visit(parlor.url, PHONE);
    await page.getByRole('radio', { name: 'Word battle' }).check();
    await button(page, 'Start game').scrollIntoViewIfNeeded();
    expect(await pressTwice(button(page, 'Start game'), '.game')).toBe(false);

    await page.locator('.near button').first().tap();
    const ready = '.game:has(.move-list li) .lone-button [type=button][aria-disabled=false]';
    expect(await pressTwice(button(page, /^Shuffle/), ready)).toBe(false);
    expect((await parlor.api.read(`/v1/games/${gameIdOf(page)}`)).state.health).toEqual([95, 100]);
    expect(await page.getByLabel('Your word').inputValue()).toBe('');

    expect(await pressTwice(page.locator('.near button').first(), '[aria-pressed=true]')).toBe(true);
  });

  test('a shuffle that would lose the game is asked about first', async () => {
    const game = await parlor.api.create({ type: 'word-battle' });
    for (let shuffles = 0; shuffles < 19; shuffles++) await parlor.api.command(game, 'moves', { action: 'shuffle' });
    const page = await visit(`${parlor.url}/#game=${game.id}`);
    await button(page, /^Shuffle/).click();
    await answer(page, 'Play on');
    await expectMoves(page, 19);
    await button(page, /^Shuffle/).click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Shuffle/ })
      .press('Enter');
    await expectStatus(page, 'You lose');
  });
}
