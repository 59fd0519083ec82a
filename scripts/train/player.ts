// A process that plays the batches that it is sent.
import { Engine } from '../../src/games/gomoku/engine/engine.js';
import { createRandom } from '../../src/games/random.js';
import type { Batch } from './batches.js';
import { checkpoint } from './checkpoints.js';
import { pack } from './packing.js';
import { pickOpening, pickOptions, playGame } from './self-play.js';

let loaded: { weights: string; engine: Engine } | undefined;

process.on('message', ({ file, seed, network, games, positions, weights }: Batch) => {
  if (loaded?.weights !== weights) {
    const decoded = Buffer.from(weights, 'base64');
    loaded = { weights, engine: new Engine(() => decoded) };
  }
  const { engine } = loaded;
  const random = createRandom(seed);
  const play = (): number[] => {
    const options = pickOptions(network, random);
    const opening = pickOpening(engine, options, random);
    return pack(playGame([engine, engine], { options, opening, positions, slips: random }));
  };
  checkpoint(file, () => Int16Array.from(Array.from({ length: games }, play).flat()));
  if (process.connected) process.send!('done');
});
