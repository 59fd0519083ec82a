import { type Feature, PLAYERS } from '../feature.js';

const erasure: Feature = (world) => {
  const erased: string[] = [];

  const firstShiftMs = world.parlor.clock.shiftMs;

  /** Redis expires keys by its own clock, so it still has some that the test clock has outlived. */
  function mayBeOutlived({ expiresAt = Infinity }) {
    const { settings, clock } = world.parlor;
    return settings.redis && expiresAt < Date.now() + clock.shiftMs - firstShiftMs;
  }

  async function expectNoTrace() {
    if (erased.length === 0) return;
    const entries = (await world.exported())
      .filter((entry) => !mayBeOutlived(entry))
      .map((entry) => JSON.stringify(entry));
    expect(entries.filter((entry) => erased.some((text) => entry.includes(text)))).toEqual([]);
  }

  return {
    steps: {
      erase: {
        weight: 2,
        args: { player: PLAYERS },
        async run({ player }) {
          const { id, name } = world.players[player];
          await world.attempt('DELETE', `/v1/players/${id}`);
          erased.push(id, name);
          world.players[player] = world.newPlayer(player);
          for (const ban of world.bans) if (ban.endsWith(` ${id}`)) world.bans.delete(ban);
          await world.rereadGames();
          // At once, since a trace that expires later has been in a backup by then.
          await expectNoTrace();
        },
      },
    },
    invariants: { 'no export holds an erased player': expectNoTrace },
  };
};

export default erasure;
