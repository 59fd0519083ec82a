import type { Glyph } from './font.js';

export type Point = readonly [x: number, y: number];
/** Closed polygons. One that runs the other way round is a hole. */
export type Outline = readonly (readonly Point[])[];

const CURVE_STEPS = 6;

/** Angles are in turns, clockwise from the right. */
function arc(x: number, y: number, radius: number, from: number, to: number): Point[] {
  const steps = Math.ceil((to - from) * (16 + 8 * Math.sqrt(radius)));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = 2 * Math.PI * (from + ((to - from) * step) / steps);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

export const circle = (radius: number): Point[] => arc(0, 0, radius, 0, 1);

/** `inset` shrinks it on every side. */
export function roundedRect(width: number, height: number, radius: number, inset = 0): Point[] {
  const outer = Math.min(radius, width / 2, height / 2);
  const [near, inner] = [Math.max(outer, inset), Math.max(0, outer - inset)];
  return [
    ...arc(width - near, height - near, inner, 0, 0.25),
    ...arc(near, height - near, inner, 0.25, 0.5),
    ...arc(near, near, inner, 0.5, 0.75),
    ...arc(width - near, near, inner, 0.75, 1),
  ];
}

/** A line with round ends. */
export function stroke([x1, y1]: Point, [x2, y2]: Point, width: number): Point[] {
  const heading = Math.atan2(y2 - y1, x2 - x1) / (2 * Math.PI);
  return [
    ...arc(x2, y2, width / 2, heading - 0.25, heading + 0.25),
    ...arc(x1, y1, width / 2, heading + 0.25, heading + 0.75),
  ];
}

export function glyphOutline([em, , , , outline]: Glyph, size: number): Outline {
  let [x, y] = [0, 0];
  return outline
    .split(';')
    .filter(Boolean)
    .map((contour) => {
      const points = contour.split(' ').map((step) => {
        const [dx, dy] = step.split(/[,~]/).map(Number);
        [x, y] = [x + dx!, y + dy!];
        return { at: [(x * size) / em, (y * size) / em] as Point, isControl: step.includes('~') };
      });
      return points.flatMap(({ at, isControl }, index): Point[] => {
        if (!isControl) return [at];
        // Between two control points, the curve passes through their middle.
        const [from, to] = [points.at(index - 1)!, points[(index + 1) % points.length]!].map((other) =>
          other.isControl ? ([(other.at[0] + at[0]) / 2, (other.at[1] + at[1]) / 2] as Point) : other.at,
        );
        return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
          const t = step / CURVE_STEPS;
          const along = (axis: 0 | 1): number =>
            (1 - t) ** 2 * from![axis] + 2 * t * (1 - t) * at[axis] + t * t * to![axis];
          return [along(0), along(1)];
        });
      });
    });
}
