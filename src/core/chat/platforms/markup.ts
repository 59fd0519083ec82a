import { type RichText, shortened, type Span } from '../../render/rich-text.js';
import type { Platform } from './platforms.js';

const LINK = /(https?:\/\/[\w./:#?=%[\]~-]+)/;

function linked(text: string, platform: Platform): string {
  if (!text.includes('://')) return platform.escape(text);
  return text
    .split(LINK)
    .map((piece, index) => (index % 2 === 1 ? platform.link(piece) : platform.escape(piece)))
    .join('');
}

function spanMarkup({ text, style, quoted }: Span, platform: Platform): string {
  const escaped = quoted ? platform.escape(platform.defuse(text)) : linked(text, platform);
  return style === 'bold' && escaped ? platform.bold(escaped) : escaped;
}

/** Neighbours in bold become one span, since `**a****b**` is not Markdown. */
function merged(text: RichText): Span[] {
  const spans: Span[] = [];
  for (const span of text.filter((each) => each.text !== '')) {
    const previous = spans.at(-1);
    if (previous?.style === 'bold' && span.style === 'bold') {
      spans[spans.length - 1] = { ...previous, ...span, text: previous.text + span.text };
    } else spans.push(span);
  }
  return spans;
}

/** Gives bold text the spaces that the platform needs round it, which Chinese does not have. */
function spaced(spans: Span[], { boldNeighbour }: Platform): Span[] {
  if (!boldNeighbour) return spans;
  const gap = (neighbour = ''): Span[] => (boldNeighbour.test(neighbour) ? [] : [{ text: ' ' }]);
  return spans.flatMap((span, index) =>
    span.style === 'bold' ? [...gap(spans[index - 1]?.text.at(-1)), span, ...gap(spans[index + 1]?.text[0])] : span,
  );
}

const QUOTE_LIMITS = [Infinity, 24, 12];

/** The platform's markup, at most `limit` long. Names give way first, and then the end is cut, never inside markup. */
export function markup(text: RichText, platform: Platform, limit: number): string {
  let spans: Span[] = [];
  for (const quoteLimit of QUOTE_LIMITS) {
    const fitted = text.map((span) => (span.quoted ? { ...span, text: shortened(span.text, quoteLimit) } : span));
    spans = spaced(merged(fitted), platform);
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
