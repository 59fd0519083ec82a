import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { useTexts } from '../text/context.js';
import { clockText } from '../text/games.js';
import { Select, Switch, TextField } from '../ui/fields.js';
import { NAME_LENGTH } from '../visitor/people.js';
import type { SetupProps } from './opponent-fields.js';
import { OptionField } from './option-field.js';
import { isMap, OptionMap } from './option-map.js';
import { CLOCKS, specsFor, optionsOf, optionValue, takesClock } from './setup.js';

function SetupOption({ gameType, setup, change, spec }: SetupProps & { spec: Schema<'OptionSpec'> }): JSX.Element {
  const { locale } = useTexts();
  const { type } = gameType;
  const onChange = (value: string): void =>
    change({ options: { ...setup.options, [type]: { ...setup.options[type], [spec.name]: value } } });
  return isMap(gameType, spec) ? (
    <OptionMap gameType={gameType} spec={spec} options={optionsOf(setup, gameType, locale)} onChange={onChange} />
  ) : (
    <OptionField type={type} spec={spec} value={optionValue(setup, spec, locale)} onChange={onChange} />
  );
}

const isMain = ({ splitsLeaderboards, type }: Schema<'OptionSpec'>): boolean =>
  Boolean(splitsLeaderboards) || type === 'boolean';

export function MainOptions(props: SetupProps): JSX.Element {
  return (
    <>
      {specsFor(props.gameType, props.setup)
        .filter(isMain)
        .map((spec) => (
          <SetupOption key={spec.name} {...props} spec={spec} />
        ))}
    </>
  );
}

export function FriendNames({ setup: { seatCount, friendNames }, change }: SetupProps): JSX.Element {
  const t = useTexts();
  const names = Array.from({ length: seatCount - 1 }, (_, index) => friendNames[index] ?? '');
  return (
    <>
      {names.map((name, index) => (
        <TextField
          label={seatCount > 2 ? t('players.numbered', { number: index + 2 }) : t('lobby.friendName')}
          value={name}
          maxLength={NAME_LENGTH}
          placeholder={t('lobby.optional')}
          onChange={(typed) => change({ friendNames: names.with(index, typed) })}
        />
      ))}
    </>
  );
}

/** Folded away only while all in it is as usual, so that nothing is remembered out of sight. */
export function MoreOptions(props: SetupProps): JSX.Element | null {
  const { gameType, setup, change } = props;
  const t = useTexts();
  const specs = specsFor(gameType, setup).filter((spec) => !isMain(spec));
  const clocked = takesClock(gameType, setup.opponent);
  const undoable = gameType.board && setup.opponent !== 'seek';
  const isSet = (spec: Schema<'OptionSpec'>): boolean => Boolean(optionValue(setup, spec, t.locale));
  const unusual = setup.clockChoice > 0 || (undoable && !setup.allowUndo) || specs.some(isSet);
  const [opened, setOpened] = useState(false);
  if (specs.length === 0 && !clocked && !undoable) return null;
  return (
    <details open={opened || unusual} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary onClick={(event) => unusual && event.preventDefault()}>{t('lobby.more')}</summary>
      <div class="more-options">
        {clocked && (
          <Select
            label={t('lobby.clock')}
            values={CLOCKS}
            value={CLOCKS[setup.clockChoice]}
            nameOf={(clock) => (clock ? clockText(t, clock) : t('clock.none'))}
            onChange={(clock) => change({ clockChoice: CLOCKS.indexOf(clock) })}
          />
        )}
        {specs.map((spec) => (
          <SetupOption key={spec.name} {...props} spec={spec} />
        ))}
        {undoable && (
          <Switch
            label={t('lobby.allowUndo')}
            checked={setup.allowUndo}
            onChange={(allowUndo) => change({ allowUndo })}
          />
        )}
      </div>
    </details>
  );
}
