import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { MoveForm } from '../game/move-form.js';
import type { Table } from '../game/use-table.js';
import { useMessages } from '../preferences.js';
import { textOf } from './draft.js';
import { Tiles, useRack } from './tiles.js';

interface BuilderTableProps {
  table: Table;
  state: Schema<'WordBuilderState'>;
  names: readonly string[];
}

function WordList({ words, language }: { words: readonly string[]; language: string | undefined }): JSX.Element {
  return (
    <ul class="word-list" lang={language}>
      {words.map((word) => (
        <li key={word}>{word}</li>
      ))}
    </ul>
  );
}

export function BuilderTable({ table, state, names }: BuilderTableProps): JSX.Element {
  const t = useMessages();
  const { game, hint } = table;
  const { language } = game.options;
  const rack = useRack([...state.source]);
  const text = textOf(rack.draft);
  useEffect(() => void (hint?.move && rack.type(hint.move)), [hint]);

  return (
    <>
      <div class="felt">
        <Tiles rack={rack} class="source" label={t.words.source} language={language} disabled={!table.playing} />
        <p>{t.words.remaining(state.remainingCount)}</p>
      </div>
      <MoveForm table={table} label={t.words.yourWord} text={text} onText={rack.type} move={{ move: text }} />
      <div class="card word-lists">
        {state.words.map((words, seat) => (
          <section class={`seat-${seat}`}>
            <h2 class="label">
              <bdi>{names[seat]}</bdi>
            </h2>
            <WordList words={words} language={language} />
          </section>
        ))}
        {state.missed && state.missed.length > 0 && (
          <section class="missed">
            <h2 class="label">{t.words.missed}</h2>
            <WordList words={state.missed} language={language} />
          </section>
        )}
      </div>
    </>
  );
}
