import type { Schema } from '../contract/index.js';
import { rulesOf } from '../games/catalog.js';
import { otherSeat, type Seat } from '../games/module.js';
import type { Scene } from '../games/old-scene.js';
import { selector, type Speaker } from './messages/index.js';
import { joined, oneLine, plain, quoted, type RichText, styled } from './rich-text.js';

type Game = Schema<'Game'>;

export const sceneOf = (game: Game): Scene => rulesOf(game.type).oldScene!(game);

export function seatName(game: Game, seat: Seat, speaker: Speaker): RichText {
  const { computer, open, name, id } = game.players[seat]!;
  const shown = oneLine(name ?? '') || oneLine(id ?? '');
  if (shown) return quoted(shown);
  if (computer) return speaker.say('seat.computer', { level: speaker.say('level', { level: computer }) });
  return open ? speaker.say('seat.open') : speaker.say('seat.guest', { number: seat + 1 });
}

/** The game's name, and those of its options that split leaderboards and are not the usual ones. */
export function titleOf({ type, options }: Pick<Game, 'type' | 'options'>, speaker: Speaker): RichText {
  const unusual = rulesOf(type).options.flatMap((spec) => {
    const value = options[spec.name as keyof typeof options];
    return spec.splitsLeaderboards && value !== undefined && value !== spec.default ? [String(value)] : [];
  });
  return joined([styled(speaker.game(type).name, 'bold'), unusual.length > 0 && `(${unusual.join(', ')})`], ' ');
}

export function moveName({ move, damage }: Omit<Schema<'Move'>, 'at' | 'seat'>, speaker: Speaker): string {
  return (move ?? plain(speaker.say('move.shuffle'))) + (damage ? ` (−${damage})` : '');
}

/** Whose turn it is, or how the game ended. */
export function statusOf(game: Game, speaker: Speaker): RichText {
  const name = (seat: Seat): RichText => styled(seatName(game, seat, speaker), 'bold');
  if (!game.result) {
    if (game.turn === null) return speaker.say('status.waiting');
    const scene = sceneOf(game);
    const isDown = scene.kind === 'tiles' && scene.health[game.turn]! <= 0;
    return speaker.say(isDown ? 'status.lastChance' : 'status.turn', { name: name(game.turn) });
  }
  const { winner } = game.result;
  const reason = selector(game.result.reason);
  if (reason === 'aborted') return speaker.say('result.aborted');
  if (winner === null) return speaker.say('result.draw', { reason });
  return speaker.say('result.win', { reason, winner: name(winner), loser: seatName(game, otherSeat(winner), speaker) });
}

export function offerOf(game: Game, speaker: Speaker): RichText | null {
  const { offer } = game;
  return offer && speaker.say('status.offer', { kind: offer.kind, name: seatName(game, offer.seat, speaker) });
}

export function seriesOf({ series: { round, wins, draws } }: Game, speaker: Speaker): RichText | null {
  return round > 1 ? speaker.say('status.series', { round, first: wins[0]!, second: wins[1]!, draws }) : null;
}
