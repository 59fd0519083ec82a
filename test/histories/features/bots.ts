import { inTransaction } from '../../../src/core/service/transact.js';
import { planLetter } from '../../../src/features/bots/outbox.js';
import { type Feature, PLAYERS } from '../feature.js';

/** No bot runs here, so its letters wait for the whole history, and the invariants of erasure must find them gone. */
const bots: Feature = (world) => {
  let letters = 0;
  return {
    steps: {
      'queue-letter': {
        weight: 1,
        args: { player: PLAYERS, names: ['by-id', 'in-text'] },
        async run({ player, names }) {
          const { id, name } = world.players[player];
          // A podium names only those whom the service knows.
          if (names === 'in-text' && !(await world.attempt('GET', `/v1/players/${id}`))) return;
          const envelope = {
            id: `letter-${++letters}`,
            at: world.parlor.now(),
            order: letters,
            room: 'telegram:-1',
            audience: 'room',
          };
          const letter = {
            ...envelope,
            text: `🥇 <b>${name}</b>`,
            mentions: [],
            holds: [],
            players: names === 'by-id' ? [id] : [],
          };
          const { service, settings } = world.parlor;
          return inTransaction(service, { app: settings.apiKeys[0]?.app ?? 'default' }, (tx) => planLetter(tx, letter));
        },
      },
    },
  };
};

export default bots;
