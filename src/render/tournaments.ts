import type { Schema } from '../contract/index.js';
import type { Speaker } from './messages/index.js';
import { joined, lines, oneLine, quoted, type RichText, styled } from './rich-text.js';

export function standingsText({ type, standings }: Schema<'Tournament'>, speaker: Speaker): RichText {
  const rows = standings.map(({ place, name, playerId, points }) =>
    joined([`${place}.`, quoted(oneLine(name ?? playerId ?? '—')), `— ${points}`], ' '),
  );
  return lines(styled(speaker.gameName(type), 'bold'), ...rows);
}
