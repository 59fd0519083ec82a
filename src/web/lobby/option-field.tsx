import type { JSX } from 'preact';
import type { Schema } from '../../contract/index.js';
import { useMessages } from '../preferences.js';
import { Choice, Select, TextField } from '../ui/fields.js';

interface OptionFieldProps {
  spec: Schema<'OptionSpec'>;
  /** Empty or absent for the game's default. */
  value: string | undefined;
  onChange: (value: string) => void;
}

/** The control that suits an option, as `GET /v1/game-types` describes it. */
export function OptionField({ spec, value, onChange }: OptionFieldProps): JSX.Element {
  const t = useMessages();
  const label = t.options[spec.name] ?? spec.name;
  const shown = value || String(spec.default ?? '');
  const { values, minimum, maximum } = spec;

  if (values) {
    const nameOf = (each: string): string => t.optionValues[each] ?? each;
    return <Choice label={label} values={values} value={shown} nameOf={nameOf} onChange={onChange} />;
  }
  if (minimum !== undefined && maximum !== undefined) {
    const range = Array.from({ length: maximum - minimum + 1 }, (_, index) => String(minimum + index));
    return (
      <Select
        label={label}
        values={spec.default === undefined ? ['', ...range] : range}
        value={shown}
        nameOf={(each) => each || t.lobby.automatic}
        onChange={onChange}
      />
    );
  }
  return <TextField label={label} value={value ?? ''} placeholder={t.lobby.automatic} onChange={onChange} />;
}
