import type { JSX } from 'preact';
import type { Schema } from '../../contract/index.js';
import { useTexts } from '../text/context.js';
import { gameText, optionName, valueName } from '../text/games.js';
import type { GameType } from '../types.js';
import { Choice } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { useAnswer } from '../ui/use-answer.js';
import { useVisitor } from '../visitor/visitor.js';

/** In a game for one, an option whose every value has its own fastest wins is a journey from place to place. */
export const isMap = ({ seats, metrics }: GameType, spec: Schema<'OptionSpec'>): boolean =>
  seats.max === 1 &&
  metrics.includes('fewest-moves') &&
  Boolean(spec.values && spec.splitsLeaderboards) &&
  !spec.isDictionary;

interface OptionMapProps {
  gameType: GameType;
  spec: Schema<'OptionSpec'>;
  /** As they would be sent. */
  options: Record<string, unknown>;
  onChange: (value: string) => void;
}

function Stop({ gameType, spec, options, value }: OptionMapProps & { value: string }): JSX.Element {
  const t = useTexts();
  const { api, person } = useVisitor();
  const { type } = gameType;
  const splits = gameType.options.filter((each) => each.splitsLeaderboards).map(({ name }) => [name, options[name]]);
  const query = { ...Object.fromEntries(splits), [spec.name]: value, metric: 'fewest-moves', limit: 1 };
  const { value: [record, own] = [] } = useAnswer(async () => {
    const boards = [query, ...(person ? [{ ...query, around: person.id }] : [])];
    return Promise.all(boards.map(async (each) => (await api.leaderboard(type, each)).entries[0]));
  }, [JSON.stringify(query), person?.id]);
  const about = gameText(t, type, `story.${value}`);
  const bests = [
    own && t('map.own', { count: own.value }),
    record && t('map.record', { count: record.value, name: record.name ?? record.playerId }),
  ];
  return (
    <>
      <span class={own ? 'stop cleared' : 'stop'} aria-hidden="true">
        {own ? <Icon name="check" /> : spec.values!.indexOf(value) + 1}
      </span>
      <strong>{valueName(t, type, spec, value)}</strong>
      {about && <small class="about">{about}</small>}
      <small>{bests.filter(Boolean).join(' · ') || t('map.uncleared')}</small>
    </>
  );
}

export function OptionMap(props: OptionMapProps): JSX.Element {
  const { gameType, spec, options, onChange } = props;
  const t = useTexts();
  return (
    <Choice
      class="map"
      label={optionName(t, gameType.type, spec.name)}
      values={spec.values!}
      value={(options[spec.name] ?? spec.default) as string}
      nameOf={(value) => <Stop {...props} value={value} />}
      onChange={onChange}
    />
  );
}
