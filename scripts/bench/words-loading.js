// Run by words.ts in a fresh process, on the built code. With `idle`, the workers are given no dictionaries.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { loadDictionaries, openDictionaries } from '../../dist/core/service/dictionaries/index.js';

const WORKERS = 4;
const residentMb = () => process.memoryUsage.rss() / 2 ** 20;

function use(shared) {
  const { en, ru } = openDictionaries(shared);
  if (!en.lookUp('house').accepted || ru.lookUp('столы').baseForm !== 'стол') throw new Error('A look-up failed.');
}

if (isMainThread) {
  const before = residentMb();
  const start = performance.now();
  const shared = loadDictionaries();
  use(shared);
  const loadMs = performance.now() - start;
  const loaded = residentMb();

  const options = { workerData: process.argv[2] === 'idle' ? null : shared };
  const workers = Array.from({ length: WORKERS }, () => new Worker(new URL(import.meta.url), options));
  await Promise.all(workers.map((worker) => once(worker, 'message')));
  console.log(JSON.stringify({ loadMs, addedMb: loaded - before, workersMb: (residentMb() - loaded) / WORKERS }));
  await Promise.all(workers.map((worker) => worker.terminate()));
} else {
  if (workerData) use(workerData);
  parentPort.on('message', () => {});
  parentPort.postMessage('ready');
}
