const LONGEST = 16_384;
const MOST_ELEMENTS = 300;
const DEEPEST = 12;
/** The rasteriser takes seconds over a shape that is blown up far past the canvas. */
const MOST_STRETCH = 50;

const TAG = /<(\/?)([\w:-]+)(?![\w:-])((?:"[^"<]*"|'[^'<]*'|[^<>"'])*)>/g;
const ATTRIBUTE = /(?<=\s)([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const SHAPES = new Set(['path', 'circle', 'ellipse', 'rect', 'line', 'polygon', 'polyline']);
/** What is inside these is not drawn where it stands. */
const DEFINITIONS = /<!--[^]*?-->|<(defs|clipPath|mask|pattern|symbol|marker)\b[^]*?<\/\1>/g;
const ATTRIBUTES =
  /^(d|points|transform|[cr]?[xy]|[xy][12]|r|width|height|opacity|fill(-rule|-opacity)?|stroke(-(width|opacity|linecap|linejoin))?)$/;
const UNSAFE_VALUE = /[^\w\s#.,%()+-]|url|(?<![.\d])\d{5}|\de\+?\d/i;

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

/** At least as much as these attributes' transform enlarges a shape. */
function stretchOf(attributes: string): number {
  let stretch = 1;
  for (const [, kind, list] of attributes.matchAll(/(scale|matrix|skew)[XY]?\s*\(([^)]*)/g)) {
    const numbers = (list!.match(/\d*\.?\d+/g) ?? []).slice(0, 4).map(Number);
    stretch *= Math.max(
      1,
      ...(kind === 'skew' ? numbers.map((angle) => Math.abs(Math.tan((angle * Math.PI) / 180))) : numbers),
    );
  }
  return stretch;
}

/** A game's drawing, written anew from its plain shapes alone, so that it can load nothing. `null` if it has none. */
export function safePiece(source: unknown): string | null {
  if (typeof source !== 'string' || source.length > LONGEST) return null;
  const tags = [...source.replace(DEFINITIONS, '').matchAll(TAG)].slice(0, MOST_ELEMENTS);
  /** The stretch inside each group that is open. */
  const groups: number[] = [];
  let [svg, shapes] = ['', 0];
  for (const [, closing, name, given] of tags) {
    const attributes = safeAttributes(given!);
    const stretch = (groups.at(-1) ?? 1) * stretchOf(attributes);
    if (stretch > MOST_STRETCH || groups.length > DEEPEST) return null;
    if (closing) {
      if (name === 'g' && groups.pop()) svg += '</g>';
    } else if (SHAPES.has(name!)) {
      svg += `<${name}${attributes}/>`;
      shapes++;
    } else if (name === 'g' && !given!.endsWith('/')) {
      svg += `<g${attributes}>`;
      groups.push(stretch);
    }
  }
  return shapes > 0 ? svg + '</g>'.repeat(groups.length) : null;
}
