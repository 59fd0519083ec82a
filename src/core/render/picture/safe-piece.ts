import { Parser } from 'htmlparser2';

const LONGEST = 16_384;
const MOST_ELEMENTS = 300;
const DEEPEST = 12;
/** The rasteriser takes seconds over a shape that is blown up far past the canvas. */
const MOST_STRETCH = 50;

const SHAPES = new Set(['path', 'circle', 'ellipse', 'rect', 'line', 'polygon', 'polyline']);
/** What is inside these is not drawn where it stands. */
const DEFINITIONS = new Set(['defs', 'clipPath', 'mask', 'pattern', 'symbol', 'marker']);
const ATTRIBUTES =
  /^(d|points|transform|[cr]?[xy]|[xy][12]|r|width|height|opacity|fill(-rule|-opacity)?|stroke(-(width|opacity|linecap|linejoin))?)$/;
const UNSAFE_VALUE = /[^\w\s#.,%()+-]|url|(?<![.\d])\d{5}|\de\+?\d/i;

function safeAttributes(given: Record<string, string>): string {
  const kept = new Map<string, string>();
  for (const [name, value] of Object.entries(given)) {
    const isHex = /^#[\da-f]{3,8}$/i.test(value);
    if (!ATTRIBUTES.test(name) || (!isHex && UNSAFE_VALUE.test(value))) continue;
    // A see-through group needs a layer, and the rasteriser aborts the process over a layer that is off the canvas.
    for (const each of name === 'opacity' ? ['fill-opacity', 'stroke-opacity'] : [name]) kept.set(each, value);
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
  /** The elements that are open. Only a group's stretch passes to what is inside it. */
  const open = [{ stretch: 1, isHidden: false, end: '' }];
  let [svg, elements, shapes, isTooMuch] = ['', 0, 0, false];

  function onopentag(name: string, given: Record<string, string>): void {
    const parent = open.at(-1)!;
    const isHidden = parent.isHidden || DEFINITIONS.has(name) || ++elements > MOST_ELEMENTS;
    const attributes = isHidden ? '' : safeAttributes(given);
    const stretch = parent.stretch * stretchOf(attributes);
    const isGroup = !isHidden && name === 'g';
    open.push({ stretch: isGroup ? stretch : parent.stretch, isHidden, end: isGroup ? '</g>' : '' });
    isTooMuch ||= stretch > MOST_STRETCH || (isGroup && open.filter(({ end }) => end).length > DEEPEST);
    if (isGroup) svg += `<g${attributes}>`;
    if (isHidden || !SHAPES.has(name)) return;
    svg += `<${name}${attributes}/>`;
    shapes++;
  }
  const onclosetag = (): void => void (svg += open.length > 1 ? open.pop()!.end : '');

  new Parser({ onopentag, onclosetag }, { xmlMode: true }).end(source);
  return shapes > 0 && !isTooMuch ? svg : null;
}
