/** A letter of the word being made, and the tile that it is taken from, if there is one to take. */
export interface Pick {
  letter: string;
  tile: number | null;
}

export type Draft = readonly Pick[];

export const textOf = (draft: Draft): string => draft.map(({ letter }) => letter).join('');

/** Tiles have no accents, and `ё` is played as `е`, but `й` is a letter of its own. */
function tileLetter(typed: string): string {
  const letter = typed.toLowerCase();
  return letter === 'й' ? letter : letter.normalize('NFD')[0]!;
}

/** Follows typed text. Letters that stay keep their tiles, and a new one takes the first that is free. */
export function retype(draft: Draft, text: string, tiles: readonly string[]): Draft {
  const unused = [...draft];
  const picks = [...text].map((letter): Pick => {
    const index = unused.findIndex((pick) => pick.letter === letter);
    return index < 0 ? { letter, tile: null } : { ...unused.splice(index, 1)[0]! };
  });
  for (const pick of picks) {
    const isFree = (letter: string, tile: number): boolean =>
      letter === tileLetter(pick.letter) && !picks.some((other) => other.tile === tile);
    const free = tiles.findIndex(isFree);
    if (pick.tile === null && free >= 0) pick.tile = free;
  }
  return picks;
}

/** Adds a tile to the end of the word, or takes it out again. */
export function toggleTile(draft: Draft, tile: number, tiles: readonly string[]): Draft {
  const without = draft.filter((pick) => pick.tile !== tile);
  return without.length < draft.length ? without : [...draft, { letter: tiles[tile]!, tile }];
}

/** The letters that come from the tiles at `first` and after, which is where a hand lies. */
export function lettersFrom(draft: Draft, first: number, tiles: readonly string[]): string[] {
  return draft.flatMap(({ tile }) => (tile !== null && tile >= first ? [tiles[tile]!] : []));
}
