import type { Locator } from 'playwright-core';
import type { Served } from '../../support/system.js';
import { button, expectInSight, expectStatus, expectText, PHONE, typeMove, type Visit } from '../browser.js';

const isCut = (target: Locator) => target.evaluate((box) => box.scrollWidth > box.clientWidth);

export function wording(parlor: Served, visit: Visit) {
  test('a phone cuts a long name short, and not the words around it or the heading', async () => {
    const name = 'Wolfeschlegelsteinhausenbergerdorff the Elder';
    const game = await parlor.api.create({ type: 'tic-tac-toe', players: [{ name }, { name: 'Bo' }] });
    const page = await visit(`${parlor.url}/#game=${game.id}`, PHONE);
    await expectStatus(page, 'to move');
    expect(await isCut(page.locator('.status h2'))).toBe(false);
    expect(await isCut(page.locator('.status h2 bdi'))).toBe(true);

    const players = [{ id: 'olga' }, { computer: 'easy' }];
    const battle = await parlor.api.create({ type: 'word-battle', players, options: { language: 'ru' } });
    const russian = await visit(`${parlor.url}/#game=${battle.id}`, { ...PHONE, locale: 'ru' });
    await expectText(russian, 'В зачёт');
    expect(await isCut(russian.locator('.game-heading h1 + p'))).toBe(false);
    await expectInSight(russian.locator('.move-form .primary'));
  });

  test('what is no move at all gets the game’s own advice', async () => {
    const game = await parlor.api.create({ type: 'word-quest', players: [{}] });
    const page = await visit(`${parlor.url}/#game=${game.id}`);
    await typeMove(page, '...');
    expect(await page.locator('.move-form .error').innerText()).toMatch(/^That is not a move\. .*word/);
  });

  test('a disc’s move is called a column, in the list and in the review', async () => {
    const game = await parlor.api.create({ type: 'connect-four', players: [{}, {}] });
    for (const [index, move] of [...'4141424'].entries())
      await parlor.api.command(game, 'moves', { seat: index % 2, move });
    const page = await visit(`${parlor.url}/#game=${game.id}`, { ...PHONE, locale: 'ru' });
    await button(page, 'Разбор').press('Enter');
    await expectText(page, /Ход \d, столбец \d, — решающая ошибка. Лучше был столбец \d/);
    expect(await page.locator('.move-list li').first().textContent()).toBe('1 столбец 4');
  });
}
