import type { JSX } from 'preact';
import { Blocks } from '../community/blocks.js';
import { Break } from '../community/break.js';
import { hrefOf, navigate } from '../route.js';
import { useTexts } from '../text/context.js';
import { clockText } from '../text/games.js';
import { Action } from '../ui/action.js';
import { Copyable } from '../ui/copy.js';
import { ErrorLine } from '../ui/notices.js';
import { NameField, useName } from '../visitor/name-field.js';
import { type Credentials, rememberSeating } from '../visitor/seating.js';
import { kindOf } from '../visitor/tokens.js';
import { personOf, useVisitor } from '../visitor/visitor.js';
import { NextGame } from './next-game.js';
import { OfferBanner } from './actions.js';
import { Claim } from './claim.js';
import type { Table } from './use-table.js';
import { WaitingRoom } from './waiting-room.js';
import { headline, outcomeFor, subline } from './wording.js';

interface StatusCardProps {
  table: Table;
  names: readonly string[];
  credentials: Credentials;
  /** Absent where there is nothing to review, or the review is open. */
  onReview: (() => void) | undefined;
}

function EntryForm({ enter }: { enter: NonNullable<Table['enter']> }): JSX.Element {
  const t = useTexts();
  const visitor = useVisitor();
  const [name, setName] = useName();
  function submit(event: Event): void {
    event.preventDefault();
    enter(personOf(visitor, name)!);
  }
  return (
    <form class="move-row" onSubmit={submit}>
      <NameField name={name} onChange={setName} required />
      <button type="submit" class="primary">
        {t('invite.join')}
      </button>
    </form>
  );
}

function AfterGame({ table, credentials: { seating, link }, onReview }: StatusCardProps): JSX.Element {
  const t = useTexts();
  const { standing } = useVisitor();
  const { game, seats } = table;
  const { daily, tournamentId, rematchId } = game;
  const mayRematch =
    seats.length > 0 && game.players.every(({ open }) => !open) && !daily && !tournamentId && !game.puzzle;
  const ownDaily = { daily: game.type, language: game.options.language?.toString() };

  function rematch(): void {
    void table.act(async (api) => {
      const id = rematchId ?? (await api.rematch(game.id, seats[0]!)).id;
      if (seats.length > 0) rememberSeating(id, { token: seating.token, together: seating.together });
      navigate({ game: id, token: link });
      return undefined;
    });
  }

  const again = t(rematchId ? 'actions.nextRound' : game.players.length === 1 ? 'actions.again' : 'actions.rematch');
  return (
    <>
      {rematchId && game.clock && seats.length > 0 && (
        <p class="banner">{t('invite.clockRuns', { clock: clockText(t, game.clock) })}</p>
      )}
      {daily?.share && (
        <Copyable label={t('daily.share')} text={`${daily.share}\n${new URL(hrefOf(ownDaily), location.href)}`} />
      )}
      <NextGame table={table} />
      <div class="buttons">
        {(rematchId || mayRematch) && <Action primary icon="again" label={again} shortcut="R" onClick={rematch} />}
        {standing !== 'stranger' && (daily || tournamentId) && (
          <a class="button" href={hrefOf(daily ? ownDaily : { tournament: tournamentId })}>
            {t(daily ? 'daily.board' : 'tournaments.back')}
          </a>
        )}
        {onReview && <Action icon="graph" label={t('review.title')} onClick={onReview} />}
      </div>
      <Claim table={table} />
      <Blocks game={game} />
    </>
  );
}

/** Gives each `isolated` name an element of its own, which can be cut short. */
const withNamesApart = (text: string): (string | JSX.Element)[] =>
  text.split(/(\u2068.*\u2069)/).map((piece, index) => (index % 2 ? <bdi>{piece}</bdi> : piece));

/** Where the game stands, and whatever it asks of the reader. */
export function StatusCard(props: StatusCardProps): JSX.Element {
  const { table, names, credentials } = props;
  const t = useTexts();
  const { game, seats } = table;
  const computerWaits = game.toMove.some((seat) => game.players[seat]!.computer) && game.computerReply === 'manual';
  const hasPeople = seats.length === 1 && game.players.filter(({ computer }) => !computer).length > 1;
  const cameLate = game.status === 'active' && seats.length === 0 && kindOf(credentials.link) === 'invitation';
  const won = game.result && seats.length > 0 && !game.rematchId && outcomeFor(game.result, seats) === 'win';

  return (
    <section class={`card status ${game.status} ${won ? 'won' : ''}`}>
      <div role="status">
        <h2>{withNamesApart(headline(t, table, names))}</h2>
        <p>{subline(t, table, names)}</p>
      </div>
      {game.status === 'waiting' && <WaitingRoom table={table} credentials={credentials} />}
      {game.status === 'active' && game.clockStartsAt && <Break until={game.clockStartsAt} />}
      {cameLate && <p class="banner">{t('invite.taken')}</p>}
      {game.status === 'active' && game.unrankedReason === 'guest' && hasPeople && game.moves.length < 2 && (
        <small>{t('invite.unranked')}</small>
      )}
      {table.enter && <EntryForm enter={table.enter} />}
      <OfferBanner table={table} names={names} />
      {computerWaits && seats.length > 0 && (
        <button type="button" onClick={() => void table.act((api) => api.computerMove(game.id, game.version))}>
          {t('actions.computerMove')}
        </button>
      )}
      {game.result && <AfterGame {...props} />}
      {!table.playing && <ErrorLine error={table.error} type={game.type} />}
    </section>
  );
}
