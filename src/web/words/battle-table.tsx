import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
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
  const { game, hint, mover, playing, covered } = table;
  const { language } = game.options;
  const near = (table.seats.length > 1 ? game.turn : game.viewer) ?? 0;
  const far = 1 - near;
  const hand = covered ? null : state.hands[near]!;

  const rack = useRack([...state.shared, ...(hand ?? [])]);
  const text = textOf(rack.draft);
  const fromHand = lettersFrom(rack.draft, state.shared.length, rack.tiles);
  useEffect(() => void (hint?.move && rack.type(hint.move)), [hint]);
  useLayoutEffect(() => void (covered && rack.type('')), [covered]);

  const tiles = { rack, language, disabled: !playing || covered };
  return (
    <>
      <div class="felt battle">
        <IdleHand letters={game.result ? state.hands[far]! : null} name={names[far]!} />
        <Tiles {...tiles} class="shared" to={state.shared.length} label={t.words.shared} />
        <div class="near-hand">
          {covered ? (
            <button type="button" class="reveal" onClick={table.uncover}>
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
      >
        <button
          type="button"
          class={hint?.action ? 'suggested' : ''}
          title={t.words.shuffleCost(SHUFFLE_COST)}
          aria-disabled={mover === null || table.busy}
          onClick={() => void table.play({ action: 'shuffle' })}
        >
          <Icon name="shuffle" /> <span class="wide-only">{t.words.shuffle}</span>
          <small>{state.lastWord ? '' : `−${SHUFFLE_COST}`}</small>
        </button>
      </MoveForm>
    </>
  );
}
