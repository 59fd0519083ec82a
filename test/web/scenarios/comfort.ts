import type { TestParlor } from '../../support/parlor.js';
import { button, cell, expectMoves, expectStatus, expectText, typeMove, type Visit } from '../browser.js';

/** Runs in the page. */
function countNotes() {
  const { start } = OscillatorNode.prototype;
  Object.assign(globalThis, { notes: 0 });
  OscillatorNode.prototype.start = function (when) {
    (globalThis as any).notes++;
    start.call(this, when);
  };
}

export function comfort(parlor: TestParlor, visit: Visit) {
  test('the page follows the browser’s language, and keeps a chosen language and theme', async () => {
    const page = await visit(parlor.url, { locale: 'ru-RU' });
    await page.getByRole('radio', { name: 'Наборщик' }).check();
    await button(page, 'Начать игру').click();
    await expectStatus(page, 'Ваш ход');
    expect(await page.locator('.source').textContent()).toMatch(/^[а-я]{10,}$/);
    await typeMove(page, 'я');
    await expectText(page, 'В слове должно быть не меньше 2 букв.');

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await button(page, 'Настройки').click();
    await page.getByRole('radio', { name: 'Тёмное' }).check();
    await page.getByRole('radio', { name: '中文' }).check();
    await page.reload();
    await button(page, '规则').click();
    await expectText(page, '单词至少要有 2 个字母。');
    expect(await page.locator('html').getAttribute('lang')).toBe('zh');
    expect(await background()).not.toBe(light);
  });

  test('sounds and music are made in the page, and can be switched off', async () => {
    const game = await parlor.api.create({ type: 'tic-tac-toe' });
    const page = await visit(`${parlor.url}/#game=${game.id}`, {}, countNotes);
    const notes = () => page.evaluate(() => (globalThis as any).notes);
    await cell(page, 'b2').click();
    await expectMoves(page, 2);
    await page.waitForFunction(() => (globalThis as any).notes >= 4);

    await button(page, 'Settings').click();
    await page.getByRole('switch', { name: 'Sounds' }).uncheck();
    await page.keyboard.press('Escape');
    const heard = await notes();
    await typeMove(page, 'b2');
    await expectText(page, 'b2 is taken.');
    expect(await notes()).toBe(heard);

    await button(page, 'Settings').click();
    await page.getByRole('switch', { name: 'Music' }).check();
    await page.waitForFunction((before) => (globalThis as any).notes > before, heard);
  });
}
