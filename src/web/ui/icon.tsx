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
  erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  link: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  bracket: 'M3 5h6v5H3M3 14h6v5H3M9 7.5h5v9H9M14 12h7',
  flame: 'M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 .3 1.5 1 2.3 2 2.5C10 9 10.5 5.5 12 3z',
  clock: 'M12 3.5a8.5 8.5 0 1 0 .01 0M12 7.5V12l3 2',
  file: 'M6 3h8l4 4v14H6zM14 3v4h4M9 13h6M9 17h6',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  book: 'M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13',
  graph: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  eye: 'M2 12q10-14 20 0q-10 14-20 0M12 9a3 3 0 1 0 .01 0',
  person: 'M12 4a4 4 0 1 0 .01 0M4.5 20.5c.5-4 3.5-6 7.5-6s7 2 7.5 6',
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
