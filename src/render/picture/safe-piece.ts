const LONGEST = 16_384;
const MOST_ELEMENTS = 300;
const DEEPEST = 12;

const TAG = /<(\/?)([\w:-]+)((?:"[^"<]*"|'[^'<]*'|[^<>"'])*)>/g;
const ATTRIBUTE = /(?<=\s)([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const SHAPES = new Set(['path', 'circle', 'ellipse', 'rect', 'line', 'polygon', 'polyline']);
/** What is inside these is not drawn where it stands. */
const DEFINITIONS = /<!--[^]*?-->|<(defs|clipPath|mask|pattern|symbol|marker)\b[^]*?<\/\1>/g;
const ATTRIBUTES =
  /^(d|points|transform|[cr]?[xy]|[xy][12]|r|width|height|opacity|fill(-rule|-opacity)?|stroke(-(width|opacity|linecap|linejoin))?)$/;
const UNSAFE_VALUE = /[^\w\s#.,%()+-]|url|(?<![.\d#a-f])\d{5}|\de\+?\d/i;

function safeAttributes(text: string): string {
  const kept = new Map<string, string>();
  for (const [, name, double, single] of text.matchAll(ATTRIBUTE)) {
    const value = double ?? single!;
    const isHex = /^#[\da-f]{3,8}$/i.test(value);
    if (!ATTRIBUTES.test(name!) || (!isHex && UNSAFE_VALUE.test(value))) continue;
    // A see-through group needs a layer, and the rasteriser aborts the process over a layer that is off the canvas.
    for (const each of name === 'opacity' ? ['fill-opacity', 'stroke-opacity'] : [name!]) kept.set(each, value);
  }
  return [...kept].map(([name, value]) => ` ${name}="${value}"`).join('');
}

/** A game's drawing, written anew from its plain shapes alone, so that it can load nothing. `null` if it has none. */
export function safePiece(source: unknown): string | null {
  if (typeof source !== 'string' || source.length > LONGEST) return null;
  let [svg, depth, shapes] = ['', 0, 0];
  for (const [, closing, name, attributes] of [...source.replace(DEFINITIONS, '').matchAll(TAG)].slice(
    0,
    MOST_ELEMENTS,
  )) {
    if (SHAPES.has(name!) && !closing) {
      svg += `<${name}${safeAttributes(attributes!)}/>`;
      shapes++;
    } else if (name === 'g' && !attributes!.endsWith('/') && (!closing || depth > 0)) {
      svg += closing ? '</g>' : `<g${safeAttributes(attributes!)}>`;
      depth += closing ? -1 : 1;
      if (depth > DEEPEST) return null;
    }
  }
  return shapes > 0 ? svg + '</g>'.repeat(depth) : null;
}
