// Plays games through several instances while things break, then checks that nothing was lost or counted twice.
import { rmSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { endChildrenOnExit, redisProgram, scratchFolder } from '../support/processes.js';
import { audit, type Findings } from './audit.js';
import { RetryingClient } from './client.js';
import { copyService, type Safeguard, SAFEGUARDS } from './copy.js';
import { Competitions } from './competitions.js';
import { faultsOf, injectFaults } from './faults.js';
import { type Ledger, playGame } from './players.js';
import { type Site, startSite } from './site.js';
import { STORES } from './stores.js';

function count(text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1 to 9999.');
}

const { seconds, clients, store, without } = new Command('npm run test:faults --')
  .option('--seconds <n>', 'how long to go on starting rounds of faults', count, 120)
  .option('--clients <n>', 'how many games are played at once', count, 24)
  .addOption(new Option('--store <kind>', 'what keeps the data').choices(Object.keys(STORES)).default('redis'))
  .addOption(
    new Option('--without <safeguard>', 'run a copy that lacks it; succeed only if that is found out').choices(
      Object.keys(SAFEGUARDS),
    ),
  )
  .parse()
  .opts<{ seconds: number; clients: number; store: keyof typeof STORES; without?: Safeguard }>();

/** Without each safeguard, one of these checks must fail. */
const GIVEAWAYS: Record<Safeguard, string[]> = {
  'version-check': ['every acknowledged move is there'],
  idempotency: ['no move is there twice, or that was refused', 'no other game is there'],
  replicas: ['every acknowledged move is there', 'every acknowledged game is there'],
};

async function run(site: Site): Promise<Findings> {
  const client = new RetryingClient(site.fronts.map(({ port }) => `http://127.0.0.1:${port}`));
  const ledger: Ledger = new Map();
  const started = performance.now();
  let isOver = false;
  const keepOn = async (activity: () => Promise<void>): Promise<void> => {
    while (!isOver) await activity();
  };
  const competitions = new Competitions(client, ledger);
  // Tournaments and seeks are skipped under Sentinel: they rely on reads, which a failover may take back.
  const lanes =
    site.store.hasFailover || without ? [] : [() => competitions.playTournament(), () => competitions.playSeeks()];
  const [rounds] = await Promise.all([
    injectFaults(site, seconds).finally(() => (isOver = true)),
    ...Array.from({ length: clients }, () => keepOn(() => playGame(client, ledger))),
    ...lanes.map(keepOn),
  ]);

  const moves = [...ledger.values()].reduce((sum, { acknowledged }) => sum + acknowledged.length, 0);
  const { requests, unanswered, unavailable, replayed } = client.counts;
  const took = Math.round((performance.now() - started) / 1000);
  console.log(
    `${clients} clients, ${site.instances.length} instances, ${took} s: ${ledger.size} games, ${moves} moves.`,
  );
  if (lanes.length > 0) console.log(`Among them were those of ${competitions.summary()}.`);
  console.log(`Rounds of faults: ${rounds}. In each: ${Object.keys(faultsOf(site)).join('; ')}.`);
  console.log(
    `${requests} requests needed ${unanswered} retries for want of an answer and ${unavailable} after a 503.`,
  );
  console.log(`${replayed} answers were replays of a change already made.\n`);
  return {
    ...(await audit(client, ledger, site.store.hasFailover)),
    ...(lanes.length > 0 && (await competitions.audit())),
    'no answer was a 500 or an unexpected refusal': client.surprises,
    'no instance logged an error': site.errors(),
  };
}

function report(findings: Findings): boolean {
  for (const [check, faults] of Object.entries(findings)) {
    console.log(faults.length === 0 ? `ok      ${check}` : `BROKEN  ${check} (${faults.length} against)`);
    for (const fault of faults.slice(0, 2)) console.log(`          ${fault.slice(0, 300)}`);
  }
  const verdicts = without
    ? [GIVEAWAYS[without].some((check) => findings[check]!.length > 0)]
    : Object.values(findings).map((faults) => faults.length === 0);
  if (without) console.log(`\nThe copy without ${without} was ${verdicts[0] ? '' : 'NOT '}found out.`);
  const failed = verdicts.filter((verdict) => !verdict).length;
  console.log(`\nChecks passed: ${verdicts.length - failed}. Failed: ${failed}.`);
  return failed === 0;
}

if (store !== 'embedded' && !redisProgram) {
  console.error('This needs redis-server (7 or later) or valkey-server on the PATH.');
  process.exit(1);
}

endChildrenOnExit();
// Always a copy, so that a build during the run cannot change the instances that start after it.
const folder = scratchFolder();
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const site = await startSite(await STORES[store](), copyService(folder, without));
const passed = await run(site)
  .then(report)
  .finally(() => site.stop());
process.exit(passed ? 0 : 1);
