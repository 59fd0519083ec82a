import type { JSX } from 'preact';
import { useTexts } from '../text/context.js';
import { gameText } from '../text/games.js';
import type { GameType } from '../types.js';
import { Choice, Select, Slider } from '../ui/fields.js';
import { useVisitor } from '../visitor/visitor.js';
import { levelsIn, opponentsIn, seatCountsIn, type Setup, SIDES } from './setup.js';

const RATING_STEP = 50;

export interface SetupProps {
  gameType: GameType;
  setup: Setup;
  change: (more: Partial<Setup>) => void;
}

function Strength({ gameType, setup: { level, rating }, change }: SetupProps): JSX.Element {
  const t = useTexts();
  const { ratings } = gameType;
  return (
    <>
      <Choice
        label={t('lobby.level')}
        values={levelsIn(gameType)}
        value={level}
        nameOf={(each) => t(`levels.${each}`)}
        onChange={(value) => change({ level: value })}
      />
      {level === 'adaptive' && <small>{t('lobby.adaptive')}</small>}
      {level === 'rated' && ratings && (
        <Slider
          label={t('leaderboards.rating')}
          value={rating}
          min={Math.ceil(ratings.min / RATING_STEP) * RATING_STEP}
          max={ratings.max}
          step={RATING_STEP}
          onChange={(value) => change({ rating: value })}
        />
      )}
    </>
  );
}

/** Who else plays, how many of them, and who begins. */
export function OpponentFields(props: SetupProps): JSX.Element {
  const { gameType, setup, change } = props;
  const t = useTexts();
  const { opponent } = setup;
  const choosesColours = setup.options[gameType.type]?.opening === 'swap2';
  const opponents = opponentsIn(gameType, useVisitor());
  const seatCounts = seatCountsIn(gameType, opponent);
  return (
    <>
      {opponents.length > 1 && (
        <Choice
          label={t('lobby.opponent')}
          values={opponents}
          value={opponent}
          nameOf={(each) => t(`opponents.${each}`)}
          onChange={(value) => change({ opponent: value })}
        />
      )}
      {opponent === 'computer' && <Strength {...props} />}
      {(opponent === 'computer' || opponent === 'link') && (
        <Choice
          label={t('lobby.side')}
          values={SIDES}
          value={setup.side}
          nameOf={(each) =>
            (!choosesColours && gameText(t, gameType.type, `side.${SIDES.slice(0, 2).indexOf(each)}`)) ||
            t(`sides.${each}`)
          }
          onChange={(side) => change({ side })}
        />
      )}
      {seatCounts.length > 1 && (
        <Select
          label={t('lobby.seats')}
          values={seatCounts}
          value={setup.seatCount}
          nameOf={String}
          onChange={(seatCount) => change({ seatCount })}
        />
      )}
    </>
  );
}
