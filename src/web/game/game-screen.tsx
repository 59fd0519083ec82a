import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { leaderboardRoute } from '../community/leaderboard-link.js';
import { connect } from '../net/api.js';
import { redirect } from '../route.js';
import { remember } from '../storage.js';
import { useTexts } from '../text/context.js';
import type { Game, GameType } from '../types.js';
import { Failure, Loading, Notice } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { currentRound } from '../visitor/rounds.js';
import { rememberSeating, useSeating, type Credentials } from '../visitor/seating.js';
import { kindOf } from '../visitor/tokens.js';
import { useVisitor } from '../visitor/visitor.js';
import { GameView } from './game-view.js';
import { useLiveGame, type LiveGame } from './use-live-game.js';
import { useTable } from './use-table.js';

interface OpenGameProps extends Omit<LiveGame, 'error'> {
  game: Game;
  gameType: GameType;
  credentials: Credentials;
  imported: boolean;
}

function OpenGame({ game, gameType, access, accept, credentials, imported }: OpenGameProps): JSX.Element {
  const table = useTable(game, gameType, access, accept);
  const { link, seating } = credentials;
  const { seats, token } = access;
  const seatToken = seating.token ?? (kindOf(token) === 'seat' ? token : undefined);

  // Remember the game, so that the lobby links back to it and the leaderboards open on its type.
  useLayoutEffect(() => {
    if (seats.length === 0 || imported) return;
    rememberSeating(
      game.id,
      seatToken ? { token: seatToken } : { seat: token || seating.together ? undefined : seats[0] },
    );
    if (!game.result) remember('leaderboard', leaderboardRoute(game, gameType));
  }, [seats.length]);

  // A link is to the series, so it leads to the round that is being played.
  useEffect(() => {
    if (link === undefined || game.rematchId === null) return;
    void currentRound(connect(token), game).then(({ id }) => {
      if (seatToken) rememberSeating(id, { token: seatToken });
      redirect({ game: id, token: link });
    });
  }, []);

  return <GameView table={table} credentials={credentials} imported={imported} />;
}

interface GameScreenProps {
  id: string;
  /** The token in the address, if the reader came by a link. */
  link: string | undefined;
  imported: boolean;
}

export function GameScreen({ id, link, imported }: GameScreenProps): JSX.Element {
  const t = useTexts();
  const visitor = useVisitor();
  const credentials = { visitor, link, seating: useSeating(id) };
  const { game, error, ...live } = useLiveGame(id, credentials);
  const gameTypes = useAnswer(
    async () => (visitor.standing === 'stranger' ? connect(live.access.token).gameTypes() : visitor.gameTypes),
    [],
  );
  const failure = error ?? gameTypes.error;
  if (failure) return <Failure error={failure} />;
  if (!game || !gameTypes.value) return <Loading />;
  const gameType = gameTypes.value.find(({ type }) => type === game.type);
  if (!gameType) return <Notice title={t('failure.title')}>{t.speaker.text('status.unavailable')}</Notice>;
  return <OpenGame {...live} {...{ game, gameType, credentials, imported }} />;
}
