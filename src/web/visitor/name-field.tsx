import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTexts } from '../text/context.js';
import { TextField } from '../ui/fields.js';
import { NAME_LENGTH } from './people.js';
import { useVisitor } from './visitor.js';

/** The name that a form holds: the visitor's, until another is typed. */
export function useName(): [string, (name: string) => void] {
  const { person } = useVisitor();
  const [typed, setTyped] = useState<string>();
  return [typed ?? person?.name ?? '', setTyped];
}

interface NameFieldProps {
  name: string;
  onChange: (name: string) => void;
  required?: boolean;
}

/** A player's token brings its own name, so then there is no field. */
export function NameField({ name, onChange, required }: NameFieldProps): JSX.Element | null {
  const t = useTexts();
  if (useVisitor().standing === 'player') return null;
  return (
    <TextField
      label={t('lobby.name')}
      value={name}
      maxLength={NAME_LENGTH}
      placeholder={required ? undefined : t('lobby.nameHelp')}
      fault={required && !name.trim() ? t('lobby.nameNeeded') : undefined}
      onChange={onChange}
    />
  );
}
