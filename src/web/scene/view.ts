import type { Label, Scene } from '../../games/scene.js';
import type { Seat } from '../types.js';
import type { MoveDraft } from './use-draft.js';

/** The context shared by a scene's parts. */
export interface View {
  pieces: Scene['pieces'];
  moveCount?: number;
  /** Of the letters on tiles. */
  language?: string;
  word: (label: Label, values?: Record<string, number>) => string;
  nameOf: (seat: Seat) => string;
  /** The seat whose side of the table the reader sits at. */
  near?: Seat;
  /** Absent where nothing can be pressed. */
  controls?: {
    draft: MoveDraft;
    /** Absent while it is not the reader's turn. */
    play?: (move: string) => void;
  };
}

/** As an image, in which nothing that a game's author wrote can run or load. */
export function imageOf({ pieces }: View, name: string | undefined): string | undefined {
  const shapes = name !== undefined && pieces && Object.hasOwn(pieces, name) ? pieces[name] : undefined;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${shapes}</svg>`;
  return shapes && `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
