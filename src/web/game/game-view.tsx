import type { JSX } from 'preact';
import { ReviewBoard, ReviewCard } from '../review/review.js';
import { useReview } from '../review/use-review.js';
import { useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import { Confirm } from '../ui/confirm.js';
import { useTitle } from '../ui/use-title.js';
import type { Credentials } from '../visitor/seating.js';
import { PlayActions } from './actions.js';
import { GameHeading } from './game-heading.js';
import { MoveList } from './move-list.js';
import { Players } from './players.js';
import { RecordHeading } from '../review/record-heading.js';
import { RatingNotes } from './rating-notes.js';
import { RecordLinks } from './record-links.js';
import { Stage } from './stage.js';
import { StatusCard } from './status-card.js';
import { useGameSounds } from './use-game-sounds.js';
import type { Table } from './use-table.js';
import { viewOf } from './view-of.js';
import { headline, namesOf } from './wording.js';

interface GameViewProps {
  table: Table;
  credentials: Credentials;
  /** The game came from a record, so it has no real players and is only for review. */
  imported: boolean;
}

export function GameView({ table, credentials, imported }: GameViewProps): JSX.Element {
  const t = useTexts();
  const { game, gameType, seats } = table;
  const names = namesOf(t, game, seats);
  const view = viewOf(t, table, names);

  const reviewable = gameType.board && !game.left && (imported || game.result !== null) && game.moves.length > 0;
  const review = useReview(game, table.token, reviewable);
  const credits = imported ? (credentials.seating.credits ?? {}) : undefined;
  useGameSounds(table);
  useTitle(`${imported ? t('review.title') : headline(t, table, names)} · ${gameName(t, game.type)}`);

  return (
    <div class={`game ${game.status} ${gameType.turns} ${review.shown ? 'reviewing' : ''}`}>
      <div class="side before">
        <GameHeading table={table} imported={imported} />
        {imported && <RecordHeading type={game.type} credits={credits} />}
        {!imported && <Players table={table} view={view} />}
        {!imported && (
          <StatusCard
            table={table}
            names={names}
            credentials={credentials}
            onReview={reviewable && !review.shown ? () => review.goTo(game.moves.length) : undefined}
          />
        )}
      </div>
      <div class="table">
        {review.shown ? (
          <ReviewBoard game={game} view={view} token={table.token} review={review} />
        ) : (
          <Stage table={table} view={view} />
        )}
      </div>
      <div class="side after">
        {table.playing && seats.length > 0 && !imported && <PlayActions table={table} names={names} />}
        {review.shown && <ReviewCard game={game} review={review} />}
        {gameType.turns === 'ordered' && (
          <section class="card moves">
            <h2 class="label">{t('moves.title')}</h2>
            <MoveList game={game} review={review} onStep={reviewable ? review.goTo : undefined} />
            {reviewable && <RecordLinks table={table} credits={credits} />}
          </section>
        )}
        {!imported && <RatingNotes table={table} />}
      </div>
      {table.question && <Confirm question={table.question} onClose={() => table.ask(undefined)} />}
    </div>
  );
}
