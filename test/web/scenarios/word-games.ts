import type { Page, Route } from 'playwright-core';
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

const handOn = async (page: Page) =>
  (await page.locator(':is(.near, .far).tiles .tile:not(.hidden)').allTextContents()).map((text) => text.toLowerCase());

export function wordGames(parlor: Served, visit: Visit) {
  test('a whole word builder, by tiles and by typing, with what is remembered in sight', async () => {
    const page = await visit(parlor.url, PHONE);
    await page.getByRole('radio', { name: 'Word builder' }).check();
    await page.getByText('More options').click();
    await page.getByLabel(/Words to/).selectOption('2');
    await expectAccessible(page);
    await startGame(page, [], { 'Source word': 'celebration' });

    for (const letter of 'table') await button(page, letter).first().tap();
    await button(page, 'Play').tap();
    await expectMoves(page, 2);
    await typeMove(page, 'rabbit');
    await expectText(page, /another B, and there is only one/);
    await typeMove(page, 'zebra');
    await expectText(page, /“zebra”.*Z/);
    expect(await page.locator('.tile[aria-pressed=true]').count()).toBe(4);
    await page.keyboard.press('Escape');
    await page.locator('.error').waitFor({ state: 'detached' });

    const { state } = await parlor.api.read(`/v1/games/${gameIdOf(page)}`);
    await typeMove(page, state.words[1][0] === 'notice' ? 'train' : 'notice');
    await expectStatus(page, 'You win!');
    await page.getByRole('link', { name: 'New game' }).click();
    await page.getByLabel(/Words to/).waitFor();
    expect(await page.getByLabel('Source word').inputValue()).toBe('');
  });

  test('a word battle fits a small phone either way up, takes the tapped tiles and shows the damage', async () => {
    const name = 'Bartholomew the Extraordinarily Long-Named of Somewhere';
    const game = await parlor.api.create({ type: 'word-battle', players: [{ name }, { computer: 'easy' }], seed: 'a' });
    const { move } = await parlor.api.command(game, 'hint');
    const page = await visit(`${parlor.url}/#game=${game.id}`, { ...PHONE, colorScheme: 'dark' });
    await expectInSight(button(page, 'Play'));
    await expectAccessible(page);
    await page.setViewportSize(ON_ITS_SIDE);
    await expectInSight(button(page, 'Play'));
    await expectInSight(page.locator('.felt'));

    const place = game.state.shared.findLastIndex((letter) => move.includes(letter));
    await page.locator('.tiles:not(.near, .far) .tile').nth(place).tap();
    await page.evaluate(() => {
      const send = fetch;
      globalThis.fetch = async (request: any) => {
        if (request.method === 'POST') Object.assign(globalThis, { sent: await request.clone().json() });
        return send(request);
      };
    });
    await typeMove(page, move);
    await page.locator(`.seat-1 [role=meter][aria-valuenow="${100 - move.length}"]`).waitFor();
    await page.locator('.move-list', { hasText: `−${move.length}` }).waitFor();
    expect(await page.evaluate('sent.sharedTiles')).toEqual([place]);
  });

  test('at one screen a hand shows only when its owner asks, and is covered before the answer comes', async () => {
    const page = await visit(parlor.url);
    await startGame(page, ['Word battle', 'Friend here'], { 'Your name': 'Ann', 'Friend’s name': 'Bob' });
    const read = (seat: number) => parlor.api.read(`/v1/games/${gameIdOf(page)}?seat=${seat}`);

    async function reveal(name: RegExp, seat: number) {
      await button(page, name).waitFor();
      expect(await handOn(page)).toEqual([]);
      await button(page, name).click();
      await page.locator('.near button').first().waitFor();
      expect(await handOn(page)).toEqual((await read(seat)).state.hands[seat]);
    }

    await reveal(/Ann., show/, 0);
    await button(page, 'Cover').click();
    await reveal(/Ann., show/, 0);
    let hint = await parlor.api.command(await read(0), 'hint', { seat: 0 });
    while (!hint.move) {
      await parlor.api.command(hint.game, 'moves', { action: 'shuffle', seat: 0 });
      hint = await parlor.api.command(hint.game, 'hint', { seat: 0 });
    }
    await expectMoves(page, hint.game.moves.length);
    const held = new Promise<Route>((resolve) => void page.route('**/moves*', resolve));
    await typeMove(page, hint.move);
    await page.locator('.near .hidden').first().waitFor();
    await (await held).continue();
    await reveal(/Bob., show/, 1);

    await button(page, 'Resign').click();
    await answer(page, 'Ann');
    await expectStatus(page, /Bob. wins/);
  });
}
