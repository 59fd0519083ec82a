// Loaded into each measured server, to tell the benchmark its port, CPU time and memory.
import { Server } from 'node:net';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const { listen } = Server.prototype;
  Server.prototype.listen = function (...args) {
    // A data folder's lock listens too, on a path.
    const tellPort = () => this.address().port && process.send({ port: this.address().port });
    return listen.apply(this, args).once('listening', tellPort);
  };
  // Only when asked, since its timer costs CPU.
  const delays = monitorEventLoopDelay({ resolution: 1 });
  if (process.env.WATCH_LOOP) delays.enable();
  process.on('disconnect', () => process.exit());
  process.on('message', ({ collect }) => {
    if (collect) globalThis.gc();
    const { user, system } = process.cpuUsage();
    process.send({ cpuMicroseconds: user + system, longestHoldMs: delays.max / 1e6, ...process.memoryUsage() });
    delays.reset();
  });
}
