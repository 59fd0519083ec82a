import type { JSX } from 'preact';

const PATHS = {
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  cup: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8',
  sliders: 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 .01 0M9 14.5a2.5 2.5 0 1 0 .01 0',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  bulb: 'M9.5 20.5h5M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z',
  flag: 'M6 21V4M6 5h12l-3 4 3 4H6',
  equal: 'M6 9h12M6 15h12',
  again: 'M19.5 13a7.5 7.5 0 1 1-2-6l2 2M20 4v5h-5',
  shuffle: 'M3 7h3l8 10h7M3 17h3l8-10h7M18 4l3 3-3 3M18 14l3 3-3 3',
  book: 'M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13',
  graph: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  eye: 'M2 12q10-14 20 0q-10 14-20 0M12 9a3 3 0 1 0 .01 0',
  first: 'M6 6v12M18 6l-7 6 7 6',
  previous: 'M15 6l-7 6 7 6',
  next: 'M9 6l7 6-7 6',
  last: 'M18 6v12M6 6l7 6-7 6',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
