import { medalOf } from '../../../core/chat/replies/badges.js';
import { displayName } from '../../../core/chat/replies/names.js';
import { joined, lines, styled, type RichText } from '../../../core/render/rich-text.js';

export interface Ranked {
  place: number | null;
  playerId: string;
  name?: string | null;
  value: number;
  provisional?: boolean;
}

/** Players who share a place share its medal. The reader's own name is in bold. */
export function rankingLines(
  entries: readonly Ranked[],
  valueOf: (value: number) => RichText | string,
  ownId?: string,
): RichText {
  return lines(
    ...entries.map(({ place, playerId, name, value, provisional }) =>
      joined([
        place === null ? '▫️ ' : `${medalOf(place)} `,
        styled(displayName({ id: playerId, name }), playerId === ownId ? 'bold' : undefined),
        ' — ',
        valueOf(value),
        provisional && '?',
      ]),
    ),
  );
}
