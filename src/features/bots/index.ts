import type { Feature } from '../../core/feature.js';
import { roomsOf } from '../../core/play/game.js';
import { platformOf } from './connector.js';
import { isBotAway } from './lease.js';
import { eraseLetters, isBoardWaiting, moveLetters } from './outbox.js';
import { botLoop } from './run.js';
import { readBots } from './settings.js';

export const bots: Feature = {
  loops: (settings, apps) => readBots(settings, apps).map(botLoop),

  async holdsClock({ catalog }, tx, game) {
    const platforms = new Set(roomsOf(game).flatMap((room) => platformOf(room) ?? []));
    if (platforms.size === 0) return false;
    // A race has no loser on time, so it ends whether or not the bot is there.
    const isRace = catalog.get(game.type).timer !== undefined;
    const away = isRace ? [] : [...platforms].map((platform) => isBotAway(tx, platform));
    return (await Promise.all([isBoardWaiting(tx.store, game.id), ...away])).includes(true);
  },

  erasePlayer: eraseLetters,
  moveRoom: moveLetters,
};
