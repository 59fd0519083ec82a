import type { Page } from 'playwright-core';
import type { TestParlor } from '../../support/parlor.js';
import {
  button,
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

const handOn = (page: Page) => page.locator('.hand .tile:not(.face-down)').allTextContents();

export function wordGames(parlor: TestParlor, visit: Visit) {
  test('a whole word builder, by tiles and by typing', async () => {
    const page = await visit(parlor.url, PHONE);
    await page.getByRole('radio', { name: 'Word builder' }).check();
    await page.getByText('More options').click();
    await page.getByLabel('Words to win').selectOption('2');
    await expectAccessible(page);
    await startGame(page, [], { 'Source word': 'celebration' });

    for (const letter of 'table') await button(page, letter).first().tap();
    await button(page, 'Play').tap();
    await expectMoves(page, 2);
    await typeMove(page, 'zebra');
    await expectText(page, '“zebra” needs letters that are not there: Z.');
    expect(await page.locator('.tile[aria-pressed=true]').count()).toBe(4);

    const { state } = await parlor.api.read(`/v1/games/${gameIdOf(page)}`);
    await typeMove(page, state.words[1][0] === 'notice' ? 'train' : 'notice');
    await expectStatus(page, 'You win!');
    await expectText(page, 'Nobody found');
  });

  test('a whole word battle against the computer', async () => {
    const page = await visit(parlor.url, { colorScheme: 'dark' });
    await startGame(page, ['Word battle', 'Hard']);
    const read = () => parlor.api.read(`/v1/games/${gameIdOf(page)}`);
    await button(page, /^Shuffle/).click();
    await page.locator('.seat-0 [role=meter][aria-valuenow="95"]').waitFor();
    await expectAccessible(page);

    for (let game = await read(); !game.result; game = await read()) {
      const { move } = await parlor.api.command(game, 'hint');
      await page.locator('.game-heading', { hasText: 'With help' }).waitFor();
      if (move) await typeMove(page, move);
      else await button(page, /^Shuffle/).click();
      const next = `.game:has(.move-list li:nth-child(${game.moves.length + 1}))`;
      await page.locator(`${next} :is(.player.seat-0[aria-current=true], .status.finished)`).waitFor();
    }
    await expectStatus(page, 'By knockout.');
    expect(await handOn(page)).toHaveLength(8);
  });

  test('at one screen a hand shows only when its owner asks, and is covered again after the move', async () => {
    const page = await visit(parlor.url);
    await startGame(page, ['Word battle', 'Friend here'], { 'Your name': 'Ann', 'Friend’s name': 'Bob' });
    const handOf = async (seat: number) =>
      (await parlor.api.read(`/v1/games/${gameIdOf(page)}?seat=${seat}`)).state.hands[seat];

    async function reveal(name: string, seat: number) {
      await button(page, `${name}, show your letters`).waitFor();
      expect(await handOn(page)).toEqual([]);
      expect(await button(page, 'Hint').isDisabled()).toBe(true);
      await button(page, `${name}, show your letters`).click();
      await page.locator('.hand button').first().waitFor();
      expect(await handOn(page)).toEqual(await handOf(seat));
    }

    await reveal('Ann', 0);
    await page.reload();
    await reveal('Ann', 0);
    await button(page, 'Hint').click();
    await page.locator('.move-form .primary[aria-disabled=false], .move-form .suggested').click();
    await expectMoves(page, 1);
    const { turn } = await parlor.api.read(`/v1/games/${gameIdOf(page)}`);
    // Only with letters that make no word at all is the hint a shuffle, which keeps the turn.
    if (turn === 1) await reveal('Bob', 1);
  });
}
