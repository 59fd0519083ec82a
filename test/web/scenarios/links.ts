import { X_WINS } from '../../support/api.js';
import type { Served } from '../../support/system.js';
import {
  answer,
  button,
  cell,
  expectAccessible,
  expectMoves,
  expectStatus,
  expectText,
  gameIdOf,
  PHONE,
  startGame,
  type Visit,
} from '../browser.js';

export function links(parlor: Served, visit: Visit) {
  test('two browsers play each other by a link, in a ranked game with offers and a rematch', async () => {
    const ann = await visit(parlor.url);
    await startGame(ann, ['Tic-tac-toe', 'Friend by link'], { 'Your name': '<b>Ann</b>' });
    expect(ann.url()).not.toContain('token');
    await expectAccessible(ann);
    const link = await ann.getByLabel('Your friend’s link').inputValue();
    const bob = await visit(`${link}…`, PHONE);
    await bob.getByLabel('Your name').fill('Bob');
    await button(bob, 'Join the game').click();
    await expectStatus(bob, /<b>Ann<\/b>. to move/);
    expect((await parlor.api.read(`/v1/games/${gameIdOf(ann)}`)).ranked).toBe(true);

    await cell(ann, 'c3').click();
    await cell(bob, 'c3, Crosses').waitFor();
    await button(ann, 'Undo').click();
    await button(bob, 'Accept').click();
    await expectMoves(ann, 0);
    await button(bob, 'Draw').click();
    await button(ann, 'Decline').click();
    await button(bob, 'Withdraw').waitFor({ state: 'detached' });

    for (const [index, move] of X_WINS.split(' ').entries()) await cell(index % 2 ? bob : ann, move).click();
    await expectStatus(ann, 'You win!');
    await expectStatus(bob, 'You lose');

    await button(bob, 'Rematch').click();
    await expectStatus(ann, 'The next round has begun');
    await button(ann, 'Next round').click();
    await expectText(bob, 'Round 2');
    await bob.getByRole('link', { name: 'New game' }).click();
    await bob.locator('.unfinished a', { hasText: 'Your turn' }).waitFor();
    await bob.goto(link);
    await expectText(bob, 'Round 2');
    await cell(bob, 'b2').click();
    await cell(ann, 'b2, Crosses').waitFor();
    await button(ann, 'Resign').click();
    await answer(ann, 'Resign');
    await expectStatus(bob, 'You win!');
    expect(await bob.locator('.score strong').innerText()).toBe('1 : 1');
  });

  test('the bare address of a waiting game leads to its open seat, and then to that hand alone', async () => {
    const game = await parlor.api.create({ type: 'word-battle', players: [{ open: true }, { id: 'ann' }] });
    const page = await visit(`${parlor.url}/#game=${game.id}`);
    await button(page, 'Join the game').click();
    await expectStatus(page, 'Your turn');
    const { state } = await parlor.api.read(`/v1/games/${game.id}?seat=0`);
    await page.locator('.near button').first().waitFor();
    expect((await page.locator('.near').textContent()).toLowerCase()).toBe(state.hands[0].join(''));

    const third = await visit(page.url());
    await expectText(third, 'You are watching');
    expect(await third.locator('.tile.hidden').count()).toBe(8);
    expect(await third.locator('.game button:not(.quiet)').count()).toBe(0);
  });

  test('a friend can join in another tab of the host’s browser', async () => {
    const host = await visit(parlor.url);
    await startGame(host, ['Tic-tac-toe', 'Friend by link'], { 'Your name': 'Ann' });
    const friend = await host.context().newPage();
    await friend.goto(await host.getByLabel('Your friend’s link').inputValue());
    await friend.getByLabel('Your name').fill('Bob');
    await button(friend, 'Join the game').click();
    await cell(host, 'a1').click();
    await expectStatus(friend, 'Your turn');
    await expectStatus(host, /Bob. to move/);
  });

  test('a friend is told of the clock, and why the game was called off', async () => {
    const game = await parlor.api.create({
      type: 'tic-tac-toe',
      players: [{ id: 'ann' }, { open: true }],
      clock: { perMoveSeconds: 5 },
    });
    const page = await visit(`${parlor.url}/#game=${game.id}`);
    await expectText(page, '5 sec a move');
    await button(page, 'Join the game').click();
    await expectStatus(page, 'The clock ran out before everybody had made a first move.');
  });
}
