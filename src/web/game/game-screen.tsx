import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Api, connect } from '../api.js';
import { BoardTable } from '../board/board-table.js';
import { gameTexts } from '../messages/index.js';
import { useMessages } from '../preferences.js';
import { ReviewBoard, ReviewCard } from '../review/review.js';
import { useReview } from '../review/use-review.js';
import { navigate } from '../route.js';
import type { Game, GameType } from '../types.js';
import { Failure, Loading } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTitle } from '../ui/use-title.js';
import { BattleTable } from '../words/battle-table.js';
import { BuilderTable } from '../words/builder-table.js';
import { PlayActions } from './actions.js';
import { GameHeading } from './game-heading.js';
import { MoveList } from './move-list.js';
import { Players } from './players.js';
import { RecordLinks } from './record-links.js';
import { recallSeating, rememberSeating, type Seating } from './seating.js';
import { StatusCard } from './status-card.js';
import { useGameSounds } from './use-game-sounds.js';
import { useLiveGame } from './use-live-game.js';
import { useTable } from './use-table.js';
import { headline, namesOf } from './wording.js';

interface GameViewProps {
  api: Api;
  game: Game;
  gameType: GameType;
  /** The service has no keys, so the page may also make the calls that a token may not. */
  open: boolean;
  seating: Seating;
  accept: (game: Game) => void;
  onSeated: (seating: Seating) => void;
  onNextRound: (id: string) => void;
}

function GameView({ api, game, gameType, open, seating, accept, onSeated, onNextRound }: GameViewProps): JSX.Element {
  const t = useMessages();
  const table = useTable(api, game, seating, accept);
  const review = useReview(game, open);
  const texts = gameTexts(t, gameType);
  const sides = texts.sides ?? ('rows' in game.state ? t.board.sides : t.players.sides);
  const names = namesOf(t, game, table.seats);
  const { state } = game;
  const reviewable = 'rows' in state && game.result !== null && game.moves.length > 0;
  useGameSounds(table);
  useTitle(`${headline(t, table, names)} · ${texts.name}`);

  return (
    <div class={`game ${game.status} ${review.shown ? 'reviewing' : ''}`}>
      <div class="side before">
        <GameHeading game={game} texts={texts} />
        <Players game={game} names={names} sides={sides} />
        <StatusCard
          table={table}
          names={names}
          seating={seating}
          openGame={open ? gameType : undefined}
          onSeated={onSeated}
          onNextRound={onNextRound}
          onReview={reviewable && !review.shown ? () => review.goTo(game.moves.length) : undefined}
        />
      </div>
      <div class="stage">
        {'source' in state ? (
          <BuilderTable table={table} state={state} names={names} />
        ) : 'shared' in state ? (
          <BattleTable table={table} state={state} names={names} />
        ) : review.shown ? (
          <ReviewBoard game={game} state={state} review={review} sides={sides} />
        ) : (
          <BoardTable table={table} state={state} sides={sides} />
        )}
      </div>
      <div class="side after">
        {table.playing && <PlayActions table={table} names={names} />}
        {review.shown && <ReviewCard game={game} review={review} sides={sides} />}
        <section class="card moves">
          <div class="heading-row">
            <h2 class="label">{t.moves.title}</h2>
            {reviewable && <RecordLinks table={table} />}
          </div>
          <MoveList
            game={game}
            step={review.step}
            losingMove={review.losingMove}
            onStep={reviewable ? review.goTo : undefined}
          />
        </section>
      </div>
    </div>
  );
}

interface GameScreenProps {
  id: string;
  /** The seat token in the address, if the reader came by a link. */
  linkToken: string | undefined;
  openGames: GameType[] | null;
}

export function GameScreen({ id, linkToken, openGames }: GameScreenProps): JSX.Element {
  const t = useMessages();
  const [seating, setSeating] = useState<Seating>(() => (linkToken ? { token: linkToken } : recallSeating(id)));
  const api = useMemo(() => connect(seating.token), [seating.token]);
  const { game, error, accept } = useLiveGame(api, id, seating);
  const gameTypes = useAnswer(async () => openGames ?? api.gameTypes(), []);
  const gameType = gameTypes.value?.find(({ type }) => type === game?.type);

  if (!game || !gameType) {
    const failure = error ?? gameTypes.error;
    return failure ? <Failure error={failure} retry={() => location.reload()} /> : <Loading />;
  }
  return (
    <>
      {error !== undefined && (
        <p class="error offline" role="alert">
          {t.failure.reconnecting}
        </p>
      )}
      <GameView
        api={api}
        game={game}
        gameType={gameType}
        open={openGames !== null}
        seating={seating}
        accept={accept}
        onSeated={(next) => {
          rememberSeating(id, next);
          setSeating(next);
        }}
        onNextRound={(nextId) => {
          if (!linkToken) rememberSeating(nextId, seating);
          navigate({ game: nextId, token: linkToken });
        }}
      />
    </>
  );
}
