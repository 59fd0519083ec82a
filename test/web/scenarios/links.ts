import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { X_WINS } from '../../support/api.js';
import { startTestParlor, type TestParlor } from '../../support/parlor.js';
import { button, cell, expectMoves, expectStatus, expectText, PHONE, startGame, type Visit } from '../browser.js';

/** Serves `target` under /games/, as a reverse proxy would. */
async function startPrefixProxy(target: () => string) {
  const server = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith('/games/')) return void outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const forwarded = request(target() + incoming.url.slice('/games'.length), { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games`,
    stop: () => server.close().closeAllConnections(),
  };
}

export function links(parlor: TestParlor, visit: Visit) {
  test('two browsers play each other by a link, with offers, a lost connection and a rematch', async () => {
    const ann = await visit(parlor.url);
    await startGame(ann, ['Tic-tac-toe', 'Friend by link'], { 'Your name': '<b>Ann</b>' });
    expect(ann.url()).not.toContain('token');
    const bob = await visit(await ann.getByLabel('Your friend’s link').inputValue(), PHONE);
    await bob.getByLabel('Your name').fill('Bob');
    await button(bob, 'Join the game').click();
    await expectStatus(bob, /<b>Ann<\/b>. to move/);

    await cell(ann, 'c3').click();
    await cell(bob, 'c3, Crosses').waitFor();
    await button(ann, 'Undo').click();
    await button(bob, 'Accept').click();
    await expectMoves(ann, 0);
    await button(bob, 'Draw').click();
    await button(ann, 'Decline').click();
    await button(bob, 'Withdraw').waitFor({ state: 'detached' });

    await bob.route('**/v1/**', (route) => route.abort());
    await cell(ann, 'a1').click();
    await expectText(bob, 'The connection is lost.');
    await bob.unroute('**/v1/**');
    await bob.locator('.offline').waitFor({ state: 'detached' });
    for (const [index, move] of X_WINS.split(' ').slice(1).entries()) await cell(index % 2 ? ann : bob, move).click();
    await expectStatus(ann, 'You win!');
    await expectStatus(bob, 'You lose');

    await button(bob, 'Rematch').click();
    await button(ann, 'Next round').click();
    await expectText(bob, 'Round 2');
    await bob.reload();
    await cell(bob, 'b2').click();
    await cell(ann, 'b2, Crosses').waitFor();
    await button(ann, 'Resign').click();
    await ann.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await expectStatus(bob, 'You win!');
    expect(await bob.locator('.score strong').innerText()).toBe('1 : 1');
  });

  test('the bare address of a waiting game leads to its open seat, and then to that hand alone', async () => {
    const game = await parlor.api.create({ type: 'word-battle', players: [{ open: true }, { id: 'ann' }] });
    const page = await visit(`${parlor.url}/#game=${game.id}`);
    await button(page, 'Join the game').click();
    await expectStatus(page, 'Your turn');
    const { state } = await parlor.api.read(`/v1/games/${game.id}?seat=0`);
    await page.locator('.hand button').first().waitFor();
    expect(await page.locator('.hand .tile:not(.face-down)').allTextContents()).toEqual(state.hands[0]);
  });

  test('with keys, and under a path prefix, the page offers only what a token allows', async () => {
    const proxy = await startPrefixProxy(() => keyed.url);
    const keyed = await startTestParlor({ PARLOR_API_KEYS: 'bot:key-for-this-test', PARLOR_PUBLIC_URL: proxy.url });
    try {
      const api = keyed.api.as('key-for-this-test');
      const page = await visit(`${proxy.url}/`);
      await expectText(page, 'By invitation');

      const game = await api.create({ type: 'tic-tac-toe', players: [{}, { computer: 'easy' }], moves: 'a1a2b1b2' });
      const { url } = await api.command(game, 'tokens');
      const refused = [];
      page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
      await page.goto(url);
      await cell(page, 'c1').click();
      await button(page, 'Review').click();
      await button(page, 'Previous move').click();
      await cell(page, 'c1').waitFor();
      expect(await page.locator('a, .graph, form').count()).toBe(0);
      await button(page, 'Rematch').click();
      await expectText(page, 'Round 2');
      expect(refused).toEqual([]);

      await page.goto(`${url}x`);
      await expectText(page, 'This link is not valid');
      await page.close();
    } finally {
      proxy.stop();
      await keyed.stop();
    }
  });
}
