import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { namesOf, outcomeFor } from '../game/wording.js';
import { hrefOf } from '../route.js';
import { useTexts } from '../text/context.js';
import { dayText, isolated, signed } from '../text/figures.js';
import { gameName } from '../text/games.js';
import { ErrorLine, Loading } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useVisitor } from '../visitor/visitor.js';

const SHOWN = { first: 10, most: 100, names: 3 };

function GameLine({ game, playerId }: { game: Schema<'Game'>; playerId: string }): JSX.Element {
  const t = useTexts();
  const seat = game.players.findIndex(({ id }) => id === playerId);
  const outcome = outcomeFor(game.result!, [seat]);
  const change = game.result!.ratings[seat];
  const others = namesOf(t, game, [seat]).filter((_, other) => other !== seat);
  const facts = [
    game.daily
      ? t('daily.title')
      : game.puzzle
        ? t('puzzle.title', { rating: game.puzzle.rating })
        : others.slice(0, SHOWN.names).map(isolated).join(', '),
    change && t.speaker.text('history.change', { change: signed(change.after - change.before) }),
    dayText(t.locale, game.finishedAt!),
  ];
  return (
    <a href={hrefOf({ game: game.id })}>
      <span>
        <strong>{gameName(t, game.type)}</strong>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </span>
      <em class={outcome}>{t(`profile.${outcome}`)}</em>
    </a>
  );
}

/** Each leads to its game, and so to its review. */
export function RecentGames({ playerId, opponentId }: { playerId: string; opponentId?: string }): JSX.Element {
  const t = useTexts();
  const { api } = useVisitor();
  const [limit, setLimit] = useState(SHOWN.first);
  const { value, error } = useAnswer(
    () => api.listGames({ playerId, opponentId, status: 'finished', limit }),
    [limit, opponentId],
  );
  if (!value) return error ? <ErrorLine error={error} /> : <Loading />;
  // An opened record is a game too, but nobody played it here.
  const games = value.filter(({ result, computerReply }) => result!.reason !== 'aborted' && computerReply === 'auto');
  return (
    <>
      {games.length === 0 && <p class="empty">{t('moves.none')}</p>}
      <ul class="lines">
        {games.map((game) => (
          <li key={game.id}>
            <GameLine game={game} playerId={playerId} />
          </li>
        ))}
      </ul>
      {value.length === limit && limit < SHOWN.most && (
        <button type="button" onClick={() => setLimit(SHOWN.most)}>
          {t('profile.more')}
        </button>
      )}
    </>
  );
}
