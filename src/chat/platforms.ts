import type { Schema } from '../contract/index.js';
import { type RichText, shortened, type Span } from '../render/rich-text.js';

export interface Platform {
  /** The longest text, alone and under a picture. */
  textLimit: number;
  captionLimit: number;
  buttonsInRow: number;
  buttonRows: number;
  /** Whether a text board keeps its shape in an ordinary message. */
  fixedWidth: boolean;
  escape(text: string): string;
  /** Keeps the platform from finding links, mentions or commands in what a user wrote. Runs before `escape`. */
  defuse(text: string): string;
  bold(escaped: string): string;
  /** `text` holds nothing that a user wrote. */
  block(text: string): string;
}

export const TOAST_LIMIT = 200;
/** Slack's 75 is the tightest. */
export const LABEL_LIMIT = 64;

const ZERO_WIDTH_SPACE = '\u200b';
/** `@name`, `#tag`, `/command`, `:emoji:`, `https://` and `example.com`. */
const LINK_STARTS = /[@#/:](?=\S)|\.(?=\p{L}{2})/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** Slack has no escape for these, so look-alikes stand in. An underscore inside a word is harmless. */
const SLACK_MARKS = /[*~`]|(?<![a-z0-9])_|_(?![a-z0-9])/gi;
const LOOK_ALIKES: Record<string, string> = { '*': '∗', '~': '∼', '`': 'ˋ', _: '＿' };

const unchanged = (text: string): string => text;
const defuse = (text: string): string => text.replace(LINK_STARTS, `$&${ZERO_WIDTH_SPACE}`);
const withEntities = (text: string): string => text.replace(/[&<>]/g, (character) => ENTITIES[character]!);
const fenced = (text: string): string => `\`\`\`\n${text}\n\`\`\``;

export const PLATFORMS: Record<Schema<'ChatFormat'>, Platform> = {
  plain: {
    textLimit: 4096,
    captionLimit: 4096,
    buttonsInRow: 5,
    buttonRows: 8,
    fixedWidth: true,
    escape: unchanged,
    defuse: unchanged,
    bold: unchanged,
    block: unchanged,
  },
  telegram: {
    textLimit: 4096,
    captionLimit: 1024,
    buttonsInRow: 8,
    buttonRows: 12,
    fixedWidth: false,
    escape: withEntities,
    defuse,
    bold: (text) => `<b>${text}</b>`,
    block: (text) => `<pre>${withEntities(text)}</pre>`,
  },
  discord: {
    textLimit: 2000,
    captionLimit: 2000,
    buttonsInRow: 5,
    buttonRows: 5,
    fixedWidth: false,
    // The second step is for what makes a heading or a list at the start of a line.
    escape: (text) => text.replace(/[\\*_~`|[\]<>]/g, '\\$&').replace(/^(?:([#+-])|(\d+)(\.)(?=\s|$))/gm, '$2\\$1$3'),
    defuse,
    bold: (text) => `**${text}**`,
    block: fenced,
  },
  slack: {
    textLimit: 3000,
    captionLimit: 3000,
    // A block takes 25, but more than five wrap, and the grid loses its shape.
    buttonsInRow: 5,
    buttonRows: 8,
    fixedWidth: false,
    escape: (text) => withEntities(text).replace(SLACK_MARKS, (mark) => LOOK_ALIKES[mark]!),
    defuse,
    bold: (text) => `*${text}*`,
    block: fenced,
  },
};

function spanMarkup({ text, style, quoted }: Span, platform: Platform): string {
  const escaped = platform.escape(quoted ? platform.defuse(text) : text);
  return style === 'bold' && escaped ? platform.bold(escaped) : escaped;
}

/** Neighbours in bold become one span, since `**a****b**` is not Markdown. */
function merged(text: RichText): Span[] {
  const spans: Span[] = [];
  for (const span of text) {
    const previous = spans.at(-1);
    if (previous?.style === 'bold' && span.style === 'bold') {
      spans[spans.length - 1] = { ...previous, ...span, text: previous.text + span.text };
    } else spans.push(span);
  }
  return spans;
}

const QUOTE_LIMITS = [Infinity, 24, 12];

/** The platform's markup, at most `limit` long. Names give way first, and then the end is cut, never inside markup. */
export function markup(text: RichText, platform: Platform, limit: number): string {
  let spans: Span[] = [];
  for (const quoteLimit of QUOTE_LIMITS) {
    spans = merged(text.map((span) => (span.quoted ? { ...span, text: shortened(span.text, quoteLimit) } : span)));
    const whole = spans.map((span) => spanMarkup(span, platform)).join('');
    if (whole.length <= limit) return whole;
  }
  let kept = '';
  for (const span of spans) {
    const next = spanMarkup(span, platform);
    if (kept.length + next.length < limit) {
      kept += next;
      continue;
    }
    for (let length = limit - kept.length; length > 1; length = Math.floor(length * 0.9)) {
      const cut = spanMarkup({ ...span, text: shortened(span.text, Math.min(length, span.text.length - 1)) }, platform);
      if (kept.length + cut.length <= limit) return kept + cut;
    }
    break;
  }
  return `${kept}…`;
}
