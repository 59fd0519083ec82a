import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameTexts } from '../messages/index.js';
import { useMessages } from '../preferences.js';
import type { Game } from '../types.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';

/** The game's name, the rules that it is played by, and the way to read them. */
export function GameHeading({ game, texts }: { game: Game; texts: GameTexts }): JSX.Element {
  const t = useMessages();
  const [rulesShown, setRulesShown] = useState(false);
  const { variant, language, minLength } = game.options;
  const facts = [
    'rows' in game.state && `${game.state.rows[0]!.length} × ${game.state.rows.length}`,
    variant && (t.optionValues[variant] ?? variant),
    language && t.optionValues[language],
    game.assisted ? t.status.assisted : game.ranked && t.status.ranked,
  ];
  return (
    <div class="game-heading heading-row">
      <div>
        <h1>{texts.name}</h1>
        <p>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <button type="button" class="quiet" onClick={() => setRulesShown(true)}>
        <Icon name="book" /> {t.rules.title}
      </button>
      {rulesShown && (
        <Dialog title={texts.name} onClose={() => setRulesShown(false)}>
          <p>{texts.rules}</p>
          {minLength !== undefined && <p>{t.rules.minLength(minLength)}</p>}
          <p class="aside">{t.rules.ranking}</p>
        </Dialog>
      )}
    </div>
  );
}
