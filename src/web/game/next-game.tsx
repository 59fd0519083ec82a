import type { JSX } from 'preact';
import { isMap } from '../lobby/option-map.js';
import { createOwnGame } from '../lobby/start-game.js';
import { navigate } from '../route.js';
import { useTexts } from '../text/context.js';
import { signed } from '../text/figures.js';
import { valueName } from '../text/games.js';
import type { Game } from '../types.js';
import { Action } from '../ui/action.js';
import { useVisitor } from '../visitor/visitor.js';
import type { Table } from './use-table.js';

/** Where a finished game leads on to another: the next puzzle, or the next place on a map. */
export function NextGame({ table: { game, gameType, seats, act } }: { table: Table }): JSX.Element | null {
  const t = useTexts();
  const visitor = useVisitor();
  const { type, options, puzzle, players, result, assisted } = game;
  if (seats.length !== 1 || visitor.standing === 'stranger') return null;
  const { id, name } = players[seats[0]!]!;
  const goTo = (start: () => Promise<Game>) => (): void =>
    void act(async () => void navigate({ game: (await start()).id }));

  if (puzzle?.playerRating) {
    const { before, after } = puzzle.playerRating;
    return (
      <>
        <p class="aside">{t('puzzle.rating', { rating: after, change: signed(after - before) })}</p>
        <Action
          primary
          icon="next"
          label={t('puzzle.next')}
          onClick={goTo(() => visitor.api.puzzle(type, { id: id!, name }))}
        />
      </>
    );
  }
  const map = gameType.options.find((spec) => isMap(gameType, spec));
  if (!map || result!.winner === null || game.daily) return null;
  const next = map.values![map.values!.indexOf(String(options[map.name])) + 1];
  const start = (): Promise<Game> =>
    createOwnGame(visitor, { type, options: { ...options, [map.name]: next }, players: [{ id, name }] });
  return (
    <>
      {(assisted || !game.ranked) && <small>{t(assisted ? 'map.assisted' : 'map.unranked')}</small>}
      {next && (
        <Action
          primary
          icon="next"
          label={t('map.next', { place: valueName(t, type, map, next) })}
          onClick={goTo(start)}
        />
      )}
    </>
  );
}
