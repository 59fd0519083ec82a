import type { Schema } from '../../contract/index.js';

/** Wording by a name that the service sends. A name with none is shown as it came. */
export type ByName<T = string> = Record<string, T | undefined>;

/** What the page says of a game besides its name and rules, which it shares with the chat. */
export interface GameExtras {
  tagline?: string;
  sides?: [first: string, second: string];
}

export interface RefusalFacts {
  move: string;
  reason: string;
  baseForm: string;
  limit: number;
  missing: string;
  suggestions: string[];
}

export type Refusals = Partial<Record<Schema<'Problem'>['code'], string | ((facts: RefusalFacts) => string)>>;

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Makes a function that puts a number in place of `#` in the form that it takes. */
export function pluralsOf(locale: string): (count: number, forms: Forms) => string {
  const rules = new Intl.PluralRules(locale);
  return (count, forms) => (forms[rules.select(count)] ?? forms.other).replace('#', String(count));
}
