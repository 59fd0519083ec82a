import type { Schema } from '../../contract/index.js';
import type { Texts } from '../text/context.js';
import { isolated } from '../text/figures.js';

export const seasonName = ({ speaker }: Texts, { name, number }: Schema<'Season'>): string =>
  name ?? speaker.text('season.number', { number });

export const podiumText = ({ podium }: Schema<'Season'>): string =>
  podium.map(({ place, name, playerId }) => `${place}.\u00a0${isolated(name ?? playerId)}`).join(', ');
