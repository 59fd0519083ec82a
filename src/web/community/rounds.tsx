import type { JSX } from 'preact';
import type { Schema } from '../../contract/index.js';
import { hrefOf } from '../route.js';
import { useTexts } from '../text/context.js';

interface RoundsProps {
  tournament: Schema<'Tournament'>;
  /** The reader's index among its players, or -1. */
  own: number;
}

function Pairing({ tournament, own, pairing }: RoundsProps & { pairing: Schema<'Pairing'> }): JSX.Element {
  const t = useTexts();
  const { players, points, gameIds, voided, bySeed } = pairing;
  const isBye = players.includes(null);
  const lines = players.map((index, side) => {
    const entrant = index === null ? undefined : tournament.players[index]!;
    const won = points && points[side]! > (points[1 - side] ?? 0);
    const score = bySeed
      ? '½ ½'
      : isBye && tournament.format === 'knockout'
        ? ''
        : points?.[side]?.toLocaleString(t.locale);
    return (
      <>
        <bdi class={won ? 'won' : entrant ? '' : 'empty'}>
          {entrant ? (entrant.name ?? entrant.id ?? t('players.guest')) : t('tournaments.bye')}
        </bdi>
        <span>{entrant && score}</span>
      </>
    );
  });
  const game = gameIds.at(-1);
  const note = voided
    ? t.speaker.text('tournament.voided')
    : bySeed
      ? t('tournaments.bySeed')
      : game
        ? !points && t('tournaments.watch')
        : points && !isBye && t('tournaments.walkover');
  const Box = game ? 'a' : 'div';
  return (
    <Box class={players.includes(own) ? 'pairing own' : 'pairing'} href={game && hrefOf({ game })}>
      {lines}
      {note && <small>{note}</small>}
    </Box>
  );
}

/** A knockout is a bracket that runs towards its final. Otherwise the latest round comes first. */
export function Rounds(props: RoundsProps): JSX.Element {
  const t = useTexts();
  const { format, rounds, roundCount } = props.tournament;
  const isBracket = format === 'knockout';
  return (
    <div class={isBracket ? 'rounds bracket' : 'rounds'}>
      {(isBracket ? rounds : rounds.toReversed()).map(({ number, pairings }) => (
        <section key={number}>
          <h2 class="label">{t('tournaments.round', { number, toCome: isBracket ? roundCount! - number : -1 })}</h2>
          <ul>
            {pairings.map((pairing) => (
              <li>
                <Pairing {...props} pairing={pairing} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
