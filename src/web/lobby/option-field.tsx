import type { JSX } from 'preact';
import type { Schema } from '../../contract/index.js';
import { useTexts } from '../text/context.js';
import { optionName, valueName } from '../text/games.js';
import { Choice, Select, Switch, TextField } from '../ui/fields.js';

const MOST_SEGMENTS = 4;
const LONGEST_LIST = 100;

interface OptionFieldProps {
  type: string;
  spec: Schema<'OptionSpec'>;
  /** Empty or absent for the game's default. */
  value: string | undefined;
  onChange: (value: string) => void;
}

/** The control that suits an option, as `GET /v1/game-types` describes it. */
export function OptionField({ type, spec, value, onChange }: OptionFieldProps): JSX.Element {
  const t = useTexts();
  const label = optionName(t, type, spec.name);
  const usual = String(spec.default ?? '');
  const shown = value || usual;
  const { values, minimum = -Infinity, maximum = Infinity } = spec;

  if (spec.type === 'boolean')
    return <Switch label={label} checked={shown === 'true'} onChange={(on) => onChange(String(on))} />;
  if (values) {
    const Control = values.length > MOST_SEGMENTS ? Select : Choice;
    return (
      <Control
        label={label}
        values={values}
        value={shown}
        nameOf={(each) => valueName(t, type, spec, each)}
        onChange={onChange}
      />
    );
  }
  if (maximum - minimum < LONGEST_LIST) {
    const range = Array.from({ length: maximum - minimum + 1 }, (_, index) => String(minimum + index));
    return (
      <Select
        label={label}
        values={usual ? range : ['', ...range]}
        value={shown}
        nameOf={(each) => each || t('lobby.automatic')}
        onChange={onChange}
      />
    );
  }
  const outside = value && spec.type === 'integer' && !(Number(value) >= minimum && Number(value) <= maximum);
  return (
    <TextField
      label={label}
      value={value ?? ''}
      placeholder={usual || t('lobby.automatic')}
      inputMode={spec.type === 'integer' ? 'numeric' : 'text'}
      fault={outside ? t('lobby.outOfRange', { minimum, maximum }) : undefined}
      onChange={onChange}
    />
  );
}
