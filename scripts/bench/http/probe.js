// Loaded into each measured server, to tell the benchmark its port, CPU time and memory.
import { Server } from 'node:net';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const { listen } = Server.prototype;
  Server.prototype.listen = function (...args) {
    // A data folder's lock listens too, on a path.
    const tellPort = () => this.address().port && process.send({ port: this.address().port });
    return listen.apply(this, args).once('listening', tellPort);
  };
  process.on('disconnect', () => process.exit());
  process.on('message', ({ collect }) => {
    if (collect) globalThis.gc();
    const { user, system } = process.cpuUsage();
    process.send({ cpuMicroseconds: user + system, ...process.memoryUsage() });
  });
}
