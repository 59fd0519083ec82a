import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTexts } from '../text/context.js';
import { clockText, gameName, gameText, optionName, valueName, variantFacts } from '../text/games.js';
import { Copyable } from '../ui/copy.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { ErrorLine, Loading } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useVisitor } from '../visitor/visitor.js';
import type { Table } from './use-table.js';

function Rules({ table: { game, gameType } }: { table: Table }): JSX.Element {
  const t = useTexts();
  const { type } = game;
  const settings = gameType.options.flatMap((spec) => {
    const value = game.options[spec.name];
    if (value === undefined || value === null || value === false) return [];
    if (spec.againstComputer && !game.players.some(({ computer }) => computer)) return [];
    const name = optionName(t, type, spec.name);
    return value === true ? name : `${name}: ${spec.values ? valueName(t, type, spec, String(value)) : value}`;
  });
  const isOfficial = Boolean(game.daily ?? game.tournamentId ?? game.puzzle);
  if (game.clock) settings.push(clockText(t, game.clock));
  return (
    <>
      <p>{gameText(t, type, 'rules') ?? gameType.rules}</p>
      {settings.length > 0 && <p>{settings.join(' · ')}</p>}
      <p class="aside">
        {gameText(t, type, `unranked.${game.unrankedReason}`) ?? t(isOfficial ? 'rules.official' : 'rules.ranking')}
      </p>
    </>
  );
}

function WatchingLink({ table: { game } }: { table: Table }): JSX.Element {
  const t = useTexts();
  const { api } = useVisitor();
  const { value, error } = useAnswer(() => api.gameToken(game.id, { kind: 'watch' }), []);
  if (!value) return error ? <ErrorLine error={error} /> : <Loading />;
  return (
    <>
      <p>{t(game.takesNewcomers ? 'share.joinText' : 'share.watchText')}</p>
      <Copyable label={t('share.link')} text={value.url} />
    </>
  );
}

/** The game's name, the rules that it is played by, and the ways to read them and to show it to others. */
export function GameHeading({ table, imported }: { table: Table; imported: boolean }): JSX.Element {
  const t = useTexts();
  const { game, gameType, seats } = table;
  const { standing, person } = useVisitor();
  const [shown, show] = useState<'rules' | 'share'>();
  const name = gameName(t, game.type);
  const mayShare = standing === 'open' || (standing === 'player' && game.players.some(({ id }) => id === person!.id));
  const facts = [
    game.daily && t('daily.title'),
    ...variantFacts(t, gameType, game.options),
    game.puzzle && t('puzzle.title', { rating: game.puzzle.rating }),
    game.assisted
      ? t('status.assisted')
      : game.ranked && t(game.status === 'waiting' ? 'status.rankedIfNamed' : 'status.ranked'),
    seats.length === 0 && !table.playing && game.status === 'active' && t('status.watching'),
  ];
  const opener = (dialog: 'share' | 'rules', icon: 'link' | 'book') => (
    <button
      type="button"
      class="quiet"
      aria-label={t(`${dialog}.title`)}
      title={t(`${dialog}.title`)}
      onClick={() => show(dialog)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="game-heading">
      <div>
        <h1>{name}</h1>
        <p>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {mayShare && game.takesNewcomers && (
        <button type="button" class="invite" onClick={() => show('share')}>
          {t('share.invite')}
        </button>
      )}
      {mayShare && !game.takesNewcomers && !game.daily && !imported && opener('share', 'link')}
      {opener('rules', 'book')}
      {shown && (
        <Dialog title={shown === 'rules' ? name : t('share.title')} onClose={() => show(undefined)}>
          {shown === 'rules' ? <Rules table={table} /> : <WatchingLink table={table} />}
        </Dialog>
      )}
    </div>
  );
}
