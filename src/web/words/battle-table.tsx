import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { HAND_SIZE, SHUFFLE_COST } from '../../games/word-battle/types.js';
import { MoveForm } from '../game/move-form.js';
import type { Table } from '../game/use-table.js';
import { useMessages } from '../preferences.js';
import { Icon } from '../ui/icon.js';
import { lettersFrom, textOf } from './draft.js';
import { Tiles, useRack } from './tiles.js';

interface BattleTableProps {
  table: Table;
  state: Schema<'WordBattleState'>;
  names: readonly string[];
}

/** A hand that cannot be played from: face down, or face up once the game is over. */
function IdleHand({ letters, name }: { letters: readonly string[] | null; name: string }): JSX.Element {
  const t = useMessages();
  const label = t.words.handOf(name) + (letters ? `: ${letters.join(' ')}` : '');
  return (
    <div class="tiles hand idle" role="img" aria-label={label}>
      {(letters ?? Array<string>(HAND_SIZE).fill('')).map((letter) => (
        <span class={letter ? 'tile' : 'tile face-down'}>{letter}</span>
      ))}
    </div>
  );
}

export function BattleTable({ table, state, names }: BattleTableProps): JSX.Element {
  const t = useMessages();
  const { game, hint, mover, playing } = table;
  const { language } = game.options;
  const shared = table.seats.length > 1 && playing;

  // At one screen a hand stays face down until its owner asks, on every turn. A shuffle keeps the turn.
  const turnNumber = game.moves.filter(({ move }) => move).length;
  const [shownOnTurn, setShownOnTurn] = useState<number>();
  const covered = shared && (shownOnTurn !== turnNumber || game.viewer !== game.turn);
  const near = (shared ? game.turn : game.viewer) ?? 0;
  const far = 1 - near;
  const hand = covered ? null : state.hands[near]!;

  const rack = useRack([...state.shared, ...(hand ?? [])]);
  const text = textOf(rack.draft);
  const fromHand = lettersFrom(rack.draft, state.shared.length, rack.tiles);
  useEffect(() => void (hint?.move && !covered && rack.type(hint.move)), [hint, covered]);
  useLayoutEffect(() => void (covered && rack.type('')), [covered]);

  const tiles = { rack, language, disabled: !playing || covered };
  return (
    <>
      <div class="felt battle">
        <IdleHand letters={game.result ? state.hands[far]! : null} name={names[far]!} />
        <Tiles {...tiles} class="shared" to={state.shared.length} label={t.words.shared} />
        <div class="near-hand">
          {covered ? (
            <button type="button" class="reveal" onClick={() => setShownOnTurn(turnNumber)}>
              <Icon name="eye" /> <span>{t.words.reveal(names[near]!)}</span>
            </button>
          ) : hand && playing ? (
            <Tiles {...tiles} class="hand" from={state.shared.length} label={t.words.hand} />
          ) : (
            <IdleHand letters={hand} name={names[near]!} />
          )}
        </div>
      </div>
      <MoveForm
        table={table}
        label={t.words.yourWord}
        text={text}
        onText={rack.type}
        move={{ move: text, fromHand: fromHand.length > 0 ? fromHand : undefined }}
        locked={covered}
      >
        <button
          type="button"
          class={hint?.action ? 'suggested' : ''}
          title={t.words.shuffleCost(SHUFFLE_COST)}
          aria-disabled={mover === null || covered || table.busy}
          onClick={() => mover !== null && !covered && void table.play({ action: 'shuffle' })}
        >
          <Icon name="shuffle" /> <span class="wide-only">{t.words.shuffle}</span>
          <small>{state.lastWord ? '' : `−${SHUFFLE_COST}`}</small>
        </button>
      </MoveForm>
    </>
  );
}
