export type Style = 'bold' | 'faint' | `seat${number}` | 'last' | 'winning' | 'warning' | 'exact' | 'near';

export interface Span {
  text: string;
  style?: Style;
  /** A user wrote it, so nothing in it may become a link or a mention. */
  quoted?: true;
}

/** Text that holds no markup of any platform. It is escaped once, as it leaves. */
export type RichText = readonly Span[];

const LONGEST_QUOTE = 64;
const LINE_BREAKING = /[\p{Cc}\p{Zl}\p{Zp}\s]+/gu;
const REORDERING = /[\p{Bidi_Control}\p{Cs}]/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export const plain = (text: RichText): string => text.map((span) => span.text).join('');

export function styled(text: string | RichText, style?: Style): RichText {
  const spans = typeof text === 'string' ? [{ text }] : text;
  return style ? spans.map((span) => ({ ...span, style })) : spans;
}

export function joined(parts: readonly (RichText | string | false | null | undefined)[], separator = ''): RichText {
  const spans: Span[] = [];
  for (const part of parts) {
    if (typeof part !== 'string' && !(part && part.length > 0)) continue;
    if (spans.length > 0) spans.push({ text: separator });
    for (const span of styled(part)) spans.push(span);
  }
  return spans;
}

/** Absent parts are left out, and an empty string is a blank line. */
export const lines = (...parts: Parameters<typeof joined>[0]): RichText => joined(parts, '\n');

/** At most `limit` UTF-16 units, which is how platforms count, and never half a character. */
export function shortened(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** One line with nothing that steers a terminal or reorders its neighbours. Empty if nothing in it can be seen. */
export function oneLine(text: string): string {
  const line = text.replace(REORDERING, '').replace(LINE_BREAKING, ' ').trim();
  return VISIBLE.test(line) ? line : '';
}

/** A name or anything else that a user wrote. */
export function quoted(text: string, limit = LONGEST_QUOTE): RichText {
  const line = shortened(oneLine(text), limit);
  // Isolated, or an Arabic name would drag the numbers beside it to its other side.
  return [{ text: RIGHT_TO_LEFT.test(line) ? `\u2068${line}\u2069` : line, quoted: true }];
}
