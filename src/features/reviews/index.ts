import type { Feature } from '../../core/feature.js';
import { review } from './chat.js';
import { getReview } from './review.js';

export const reviews: Feature = {
  routes: (service) => ({ getReview: async ({ call, path }) => ({ json: await getReview(service, call, path.id) }) }),
  chat: { commands: [{ name: 'review', group: 'results', takesText: 'after-prefix', takesMember: true, run: review }] },
  // A review names seats, and no player or room.
  erasePlayer: null,
  moveRoom: null,
};
