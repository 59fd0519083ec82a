import type { JSX } from 'preact';
import { useTexts } from '../text/context.js';
import { NameField, useName } from '../visitor/name-field.js';
import { identifyAs } from '../visitor/people.js';
import { useVisitor } from '../visitor/visitor.js';
import { leaderboardHref, leaderboardRoute } from '../community/leaderboard-link.js';
import { remember } from '../storage.js';
import type { Table } from './use-table.js';

/** Lets a guest sign a win, or says why it does not count, and leads to the leaderboard. */
export function Claim({ table }: { table: Table }): JSX.Element | null {
  const t = useTexts();
  const visitor = useVisitor();
  const [name, setName] = useName();
  const { game, gameType, seats } = table;
  const { result, players } = game;
  const seat = seats[0];
  if (!result || result.reason === 'aborted' || seat === undefined || seats.length > 1 || game.daily || game.puzzle)
    return null;

  const won = result.winner === seat;
  if (won && game.assisted) return <small>{t('claim.assisted')}</small>;
  const opponents = players.filter((_, other) => other !== seat);
  const byPlay = won && !['resigned', 'timeout', 'forfeit'].includes(result.reason);
  const isRecord = byPlay && gameType.metrics.includes('fewest-moves') && opponents.every(({ computer }) => computer);
  const signable = isRecord && game.unrankedReason === 'guest';
  if (visitor.standing === 'stranger' || !(game.ranked || signable)) return null;
  if (players[seat]!.id !== undefined) {
    return <a href={leaderboardHref(game, gameType, isRecord)}>{t(isRecord ? 'claim.see' : 'claim.seeBoard')}</a>;
  }

  function sign(event: Event): void {
    event.preventDefault();
    // Without the seat's token, which may not claim.
    void table.act(async () => {
      const signed = await visitor.api.claim(game.id, identifyAs(name)!);
      remember('leaderboard', leaderboardRoute(game, gameType, true));
      return signed;
    });
  }

  return (
    <form class="banner" onSubmit={sign}>
      <p>{t('claim.text', { count: game.moves.filter((each) => each.seat === seat && each.move).length })}</p>
      <div class="move-row">
        <NameField name={name} onChange={setName} required />
        <button type="submit" class="primary">
          {t('claim.sign')}
        </button>
      </div>
    </form>
  );
}
