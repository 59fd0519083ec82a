import type { Schema } from '../../contract/index.js';
import type { GameType } from '../types.js';
import { en, type Messages } from './en.js';
import { ru } from './ru.js';
import type { GameExtras } from './shapes.js';
import { zh } from './zh.js';

export type { Messages };

export const CATALOGS = { en, ru, zh };
export type Locale = keyof typeof CATALOGS;
export const LOCALES = Object.keys(CATALOGS) as Locale[];

/** The first of the reader's languages that the page speaks. */
export function pickLocale(tags: readonly string[]): Locale {
  const languages = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return languages.find((language): language is Locale => LOCALES.some((locale) => locale === language)) ?? 'en';
}

export interface GameTexts extends GameExtras {
  name: string;
  rules: string;
}

/** A game that has no messages yet speaks for itself, in English. */
export function gameTexts(t: Messages, gameType: GameType): GameTexts {
  const { name, rules } = t.games[gameType.type] ?? gameType;
  return { name, rules, ...t.gameExtras[gameType.type] };
}

/** A refusal in the reader's language. One that play cannot cause keeps the service's own words. */
export function explain(t: Messages, problem: Schema<'Problem'> | undefined): string {
  if (!problem) return t.failure.unreachable;
  const text = t.refusals[problem.code];
  if (typeof text !== 'function') return text ?? problem.detail;
  const { move = '', reason = '', baseForm = '', limit = 0, missing = [], suggestions = [] } = problem;
  return text({ move, reason, baseForm, limit, missing: missing.join(', ').toUpperCase(), suggestions });
}
