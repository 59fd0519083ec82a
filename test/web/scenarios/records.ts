import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Served } from '../../support/system.js';
import {
  answer,
  button,
  expectAccessible,
  expectInSight,
  expectMoves,
  expectText,
  gameIdOf,
  PHONE,
  type Visit,
} from '../browser.js';

async function bring(page: Page, how: 'paste' | 'drop', text: string) {
  await button(page, 'Review a record').waitFor();
  await page.waitForTimeout(150);
  await page.evaluate(
    ([how, text]) => {
      const data = new DataTransfer();
      if (how === 'paste') data.setData('text', text);
      else data.items.add(new File([text], 'game'));
      const event =
        how === 'paste'
          ? new ClipboardEvent(how, { clipboardData: data, bubbles: true })
          : new DragEvent(how, { dataTransfer: data, bubbles: true });
      document.body.dispatchEvent(event);
    },
    [how, text],
  );
}

async function saved(page: Page, format: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
  return readFileSync(await download.path(), 'utf8');
}

export function records(parlor: Served, visit: Visit) {
  test.each([
    ['gomoku', { size: 19, variant: 'renju' }, 'r17 a1 s18'],
    ['tic-tac-toe', {}, 'a1 b2 c3'],
  ])('a %s game that the page saves opens as the same game', async (type, options, moves) => {
    const game = await parlor.api.create({ type, options, players: [{}, {}], moves });
    await parlor.api.command(game, 'resign', { seat: 1 });
    const page = await visit(parlor.url);
    for (const format of ['Move list', 'Piskvork', 'SGF']) {
      await page.goto(`${parlor.url}/#game=${game.id}`);
      const text = await saved(page, format);
      await page.goto(`${parlor.url}/#`);
      await bring(page, 'drop', text);
      await page.locator('.reviewing').waitFor();
      const opened = await parlor.api.read(`/v1/games/${gameIdOf(page)}`);
      expect([opened.type, opened.options, opened.state.rows]).toEqual([type, game.options, game.state.rows]);
    }
  });

  test('an opened file keeps its players and result, on the screen, through a reload and when saved', async () => {
    const page = await visit(parlor.url, PHONE);
    await bring(
      page,
      'drop',
      '(;GM[4]SZ[15]RU[renju]PB[Ann \\] A.]PW[Bob]RE[B+R];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh])',
    );
    const verdict = await page.locator('.losing-move').innerText();
    await page.reload();
    expect(await page.locator('.losing-move').innerText()).toBe(verdict);
    await expectText(page, /Ann \] A\.. wins · By resignation/);
    await expectInSight(button(page, 'Previous move'));
    expect(await button(page, 'Share this game').count()).toBe(0);
    expect(await saved(page, 'SGF')).toMatch(/RU\[renju\]PB\[Ann \\\] A\.\]PW\[Bob\]RE\[B\+R\]\n/);
  });

  test('a record that does not say its rules leads to a question, and a bad one is refused with its place', async () => {
    const page = await visit(parlor.url, PHONE);
    await bring(page, 'drop', '\x89PNG\r\n\x1a\n\0\0');
    await expectText(page, 'That file is not text');
    await bring(page, 'paste', '(;RU[renju];B[hh]\n;B[ii])');
    await expectText(page, '“Record”, line 2: move 2 is out of turn');
    await bring(page, 'paste', 'h8 i9 h8');
    await expectText(page, 'This record does not say its rules');
    await page.getByRole('dialog').getByLabel('Game').selectOption('Gomoku');
    await answer(page, 'Review');
    await expectText(page, '“Record” goes wrong at move 3.');
    await expectAccessible(page);

    await bring(page, 'paste', '1. h8 i9 2. j10');
    await page.getByRole('dialog').getByRole('radio', { name: 'Renju' }).check();
    await answer(page, 'Review');
    await expectMoves(page, 3);
    expect((await parlor.api.read(`/v1/games/${gameIdOf(page)}`)).options.variant).toBe('renju');
  });
}
