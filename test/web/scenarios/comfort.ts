import { buildSync } from 'esbuild';
import type { Served } from '../../support/system.js';
import {
  button,
  cell,
  expectAccessible,
  expectMoves,
  expectStatus,
  expectText,
  typeMove,
  type Visit,
} from '../browser.js';

/** Runs in the page. */
function countNotes() {
  const { start } = OscillatorNode.prototype;
  Object.assign(globalThis, { notes: 0 });
  OscillatorNode.prototype.start = function (when) {
    (globalThis as any).notes++;
    start.call(this, when);
  };
}

export function comfort(parlor: Served, visit: Visit) {
  test('the page follows the browser’s language, and keeps what is chosen in any tab', async () => {
    const page = await visit(parlor.url, { locale: 'ru-RU' });
    await page.getByRole('radio', { name: 'Наборщик' }).check();
    await page.getByText('Другие настройки').click();
    await page.getByLabel('Исходное слово').fill('из-за');
    await button(page, 'Начать игру').click();
    expect(await page.getByRole('alert').innerText()).toMatch(/^[^a-z]*«Исходное слово»[^a-z]*$/i);
    await page.getByLabel('Исходное слово').fill('');
    await page.keyboard.press('Enter');
    await expectStatus(page, 'Ваш ход');
    expect(await page.locator('.rack').textContent()).toMatch(/^[А-Я]{10,}$/);

    const older = await page.context().newPage();
    await older.goto(parlor.url);
    await button(older, 'Настройки').click();
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await button(page, 'Настройки').click();
    await page.getByRole('radio', { name: 'Тёмное' }).check();
    await page.getByRole('radio', { name: '中文' }).check();
    await older.getByRole('switch', { name: '音效' }).uncheck();
    await page.reload();
    await button(page, '设置').click();
    expect(await page.getByRole('switch', { name: '音效' }).isChecked()).toBe(false);
    expect(await page.locator('html').getAttribute('lang')).toBe('zh');
    expect(await background()).not.toBe(light);
    await expectAccessible(page);
  });

  test('a user’s own language is spoken, with English for what it lacks', async () => {
    const page = await visit(parlor.url, { locale: 'es-MX' });
    await page.getByRole('radio', { name: 'Palillos' }).check();
    await button(page, 'Empezar').click();
    await expectStatus(page, 'Your turn');
  });

  test('the first load, as it is sent, is under 150 kB', async () => {
    const page = await visit('about:blank', { locale: 'ru' });
    await page.goto(parlor.url);
    await button(page, 'Начать игру').waitFor();
    const sent = await page.evaluate(() =>
      ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type).map((entry) => entry.toJSON())),
    );
    const script = sent.find(({ name }) => name.endsWith('page.js'));
    expect(script.encodedBodySize).toBeLessThan(script.decodedBodySize / 2);
    expect(sent.reduce((sum, { transferSize }) => sum + transferSize, 0)).toBeLessThan(150_000);
  });

  test('every sound can be heard, does not clip, dies away, and is unlike the others', async () => {
    const bundle = { entryPoints: ['src/web/sound/effects.ts'], bundle: true, globalName: 'sounds' };
    const page = await visit('about:blank');
    await page.addScriptTag({ content: buildSync({ ...bundle, write: false }).outputFiles[0].text });
    const heard = await page.evaluate(() => {
      const { EFFECTS, playEffect } = (globalThis as any).sounds;
      const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      return Promise.all(
        Object.keys(EFFECTS).map(async (effect) => {
          const context = new OfflineAudioContext(1, 32_000, 16_000);
          playEffect(context.destination, effect);
          const samples = (await context.startRendering()).getChannelData(0);
          const energy = samples.reduce((sum, sample) => sum + sample * sample, 0);
          return { peak: peakOf(samples), tail: peakOf(samples.subarray(24_000)), energy };
        }),
      );
    });
    expect(heard.filter(({ peak, tail }) => peak < 0.05 || peak > 0.9 || tail > 0)).toEqual([]);
    expect(new Set(heard.map(({ energy }) => energy)).size).toBe(7);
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
