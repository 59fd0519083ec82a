import type { JSX } from 'preact';
import { useTexts } from '../text/context.js';
import { isolated } from '../text/figures.js';
import type { Game, Seat } from '../types.js';
import { Action } from '../ui/action.js';
import type { Table } from './use-table.js';

/** An offer that waits for an answer, from either end. */
export function OfferBanner({ table, names }: { table: Table; names: readonly string[] }): JSX.Element | null {
  const t = useTexts();
  const { game, seats } = table;
  if (!game.offer || seats.length !== 1) return null;
  const { kind, seat: asker } = game.offer;
  const seat = seats[0]!;
  const answer = (decline: boolean) => () =>
    void table.act((api) => api.offer(game.id, kind, { seat, decline, version: game.version }));
  return (
    <div class="banner">
      <p role="alert">
        {t(asker === seat ? 'offers.sent' : 'offers.received', { kind, name: isolated(names[asker]!) })}
      </p>
      <div class="buttons">
        {asker !== seat && (
          <button type="button" class="primary" onClick={answer(false)}>
            {t('offers.accept')}
          </button>
        )}
        <button type="button" onClick={answer(true)}>
          {t(asker === seat ? 'offers.withdraw' : 'offers.decline')}
        </button>
      </div>
    </div>
  );
}

const peopleIn = ({ players }: Game): number => players.filter(({ computer }) => !computer).length;

/** A guest's win counts once it is signed, so help spoils that too. */
const helpWouldCost = (game: Game): boolean =>
  peopleIn(game) === 1 && !game.assisted && (game.ranked || game.unrankedReason === 'guest');

/** The controls for everything but moves. */
export function PlayActions({ table, names }: { table: Table; names: readonly string[] }): JSX.Element {
  const t = useTexts();
  const { game, gameType, seats, mover, busy, ask } = table;
  const together = seats.length > 1;
  const duel =
    game.players.length === 2 && peopleIn(game) === 2 && gameType.turns === 'ordered' && new Set(game.teams).size !== 1;
  const contest = Boolean(game.daily ?? game.tournamentId ?? game.puzzle);
  const undoer = game.moves.findLast(({ seat }) => seats.includes(seat))?.seat;

  /** People at one screen have agreed aloud, so one press both offers and accepts. */
  function offer(kind: 'undo' | 'draw', seat: Seat): void {
    void table.act(async (api) => {
      const offered = await api.offer(game.id, kind, { seat, version: game.version });
      return together && offered.offer ? api.offer(game.id, kind, { seat: 1 - seat }) : offered;
    });
  }

  function help(label: string, act: () => void): void {
    if (helpWouldCost(game)) ask({ title: t('confirm.help'), text: t('confirm.helpText'), answers: [{ label, act }] });
    else act();
  }

  function draw(): void {
    const act = (): void => offer('draw', seats[0]!);
    if (together)
      ask({ title: t('confirm.draw'), text: t('confirm.drawText'), answers: [{ label: t('actions.draw'), act }] });
    else act();
  }

  function resign(): void {
    const answers = seats
      .filter((seat) => !game.left?.includes(seat))
      .map((seat) => ({
        label: together ? names[seat]! : t('actions.resign'),
        act: () => void table.act((api) => api.leave(game.id, 'resign', seat)),
      }));
    const text = t('confirm.resignText', { seats: game.players.length - (game.left?.length ?? 0) });
    ask({ title: t(together ? 'confirm.whoResigns' : 'confirm.resign'), text, answers });
  }

  const when = (possible: boolean, action: () => void): (() => void) | undefined =>
    possible && !busy ? action : undefined;
  const mayOffer = together || !game.offer;
  return (
    <div class="buttons actions">
      {game.allowUndo && gameType.board && !contest && (
        <Action
          icon="undo"
          label={t('actions.undo')}
          shortcut="U"
          onClick={when(mayOffer && undoer !== undefined, () => help(t('actions.undo'), () => offer('undo', undoer!)))}
        />
      )}
      {gameType.hints && !contest && !(peopleIn(game) > 1 && game.ranked) && (
        <Action
          icon="bulb"
          label={t('actions.hint')}
          shortcut="H"
          onClick={when(mover !== null, () => help(t('actions.hint'), table.askHint))}
        />
      )}
      {table.sharesSecrets && (
        <Action icon="eye" label={t('actions.cover')} onClick={when(!table.covered, () => table.setCovered(true))} />
      )}
      {duel && <Action icon="equal" label={t('actions.draw')} onClick={when(mayOffer, draw)} />}
      <Action icon="flag" label={t('actions.resign')} onClick={when(true, resign)} />
    </div>
  );
}
