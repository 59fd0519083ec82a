import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { connect } from '../api.js';
import { identifyAs, knownIdentity, NAME_LENGTH } from '../identity.js';
import { useMessages } from '../preferences.js';
import { hrefOf } from '../route.js';
import type { Game, GameType } from '../types.js';
import type { Table } from './use-table.js';

/** The board on which a win over the computer by play would stand, or `undefined` if this game is not one. */
function recordBoardOf({ result, players, assisted, options, type }: Game, gameType: GameType): string | undefined {
  if (!result || result.winner === null || assisted || !gameType.metrics.includes('fewest-moves')) return undefined;
  const against = players[1 - result.winner]!.computer;
  if (!against || players[result.winner]!.computer || ['resigned', 'timeout'].includes(result.reason)) return undefined;
  const rules = Object.entries(options).map(([name, value]) => [name, String(value)]);
  return hrefOf({ leaderboards: type, metric: 'fewest-moves', against, ...Object.fromEntries(rules) });
}

/** Lets a guest sign a win, and then leads to its place on the board. */
export function Claim({ table, gameType }: { table: Table; gameType: GameType }): JSX.Element | null {
  const t = useMessages();
  const [name, setName] = useState(knownIdentity()?.name ?? '');
  const { game } = table;
  const board = recordBoardOf(game, gameType);
  if (!board || !(game.ranked || game.unrankedReason === 'guest')) return null;

  const winner = game.result!.winner!;
  if (game.players[winner]!.id !== undefined) return <a href={board}>{t.claim.see}</a>;

  function sign(event: Event): void {
    event.preventDefault();
    // Without the seat's token, which may not claim.
    if (name.trim()) void table.act(() => connect().claim(game.id, identifyAs(name.trim())));
  }

  return (
    <form class="banner" onSubmit={sign}>
      <p>{t.claim.text(game.moves.filter(({ seat, move }) => seat === winner && move).length)}</p>
      <div class="move-row">
        <input
          type="text"
          aria-label={t.lobby.name}
          placeholder={t.lobby.name}
          value={name}
          maxLength={NAME_LENGTH}
          required
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          {t.claim.sign}
        </button>
      </div>
    </form>
  );
}
