export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value)}`;

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** In the largest unit that divides it, such as "15 sec" or "2 days". */
export function duration(locale: string, seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds >= each && seconds % each === 0) ?? UNITS[3];
  return (seconds / size).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'short' });
}

/** As a clock shows it. */
export function clockFace(locale: string, seconds: number): string {
  const days = Math.floor(seconds / 86_400);
  if (days > 1) return duration(locale, days * 86_400);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index === 0 ? 1 : 2, '0')).join(':');
}

export const dayText = (locale: string, time: string): string =>
  new Date(time).toLocaleDateString(locale, { dateStyle: 'medium' });

/** Keeps a right-to-left name from turning the sentence around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
