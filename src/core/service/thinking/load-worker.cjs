// Piscina loads its file with `require`, and Node aborts if a thread is stopped while it requires an ES module.
module.exports = import('./worker.js').then((worker) => worker.default);
