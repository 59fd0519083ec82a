import type { Schema } from '../../contract/index.js';
import { reasonText, refusalText } from '../../core/render/refusals.js';
import { plain } from '../../core/render/rich-text.js';
import { problemOf } from '../net/api.js';
import type { Texts } from './context.js';
import { gameText, optionName } from './games.js';

/** Names the field as the form does. The service's own sentence is English, so only an English page adds it. */
function fieldText(t: Texts, problem: Schema<'Problem'>, type: string): string {
  const { pointer = '', detail = '' } = problem.errors?.[0] ?? {};
  const [, field = '', name = ''] = pointer.split('/');
  const label = field === 'options' ? optionName(t, type, name) : gameText(t, type, `page.field.${field}`);
  if (label === undefined) return t('refusal.invalid-request');
  const hasOwn =
    problem.code !== 'invalid-request' || (problem.reason && t.speaker.has(`${type}.refusal.invalid-request`));
  const [, line] = /^line (\d+)/.exec(detail) ?? [];
  const [, move] = /^Move (\d+)/.exec(problem.detail) ?? /at move (\d+)/.exec(detail) ?? [];
  const refused = t(line ? 'refusal.atLine' : move ? 'refusal.atMove' : 'refusal.field', {
    field: label,
    number: line ?? move ?? '',
  });
  if (hasOwn) return `${refused} ${plain(refusalText(problem.code, problem, t.speaker, type))}`;
  if (t.locale !== 'en' || !detail) return refused;
  // The service's sentence goes on from the field's name, unless it begins anew.
  return line ? `“${label}”, ${detail}` : /^\p{Ll}/u.test(detail) ? `“${label}” ${detail}` : `${refused} ${detail}`;
}

/** A refusal in the reader's language, from its code and fields. `type` is the game whose own wording comes first. */
export function explain(t: Texts, error: unknown, type = ''): string {
  const problem = problemOf(error);
  if (!problem) return t('refusal.internal');
  const { code } = problem;
  const byReason = reasonText(code, problem, t.speaker);
  if (byReason) return plain(byReason);
  if (code === 'invalid-request' || problem.errors?.[0]?.pointer === '/record') return fieldText(t, problem, type);
  const text = gameText(t, type, `page.refusal.${code}`) ?? plain(refusalText(code, problem, t.speaker, type));
  const lacksAdvice = code === 'unreadable-move' && !t.speaker.has(`${type}.refusal.${code}`);
  return lacksAdvice ? `${text} ${gameText(t, type, 'howToMove') ?? ''}`.trim() : text;
}
