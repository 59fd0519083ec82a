import { DAY, HOUR } from '../calendar.js';
import type { Feature } from '../feature.js';

const time: Feature = ({ parlor }) => ({
  steps: {
    wait: {
      weight: 5,
      args: { minutes: [1, 1, 11, 61, 300, 1500] },
      run: ({ minutes }) => parlor.advance(minutes * 60_000),
    },
    midnight: {
      weight: 3,
      args: { seconds: [-120, 5, 5] },
      run: ({ seconds }) => parlor.advanceTo(Math.ceil(parlor.now() / DAY) * DAY + seconds * 1000),
    },
    restart: {
      weight: 1,
      args: { downHours: [0, 1, 33] },
      run: ({ downHours }) => parlor.restart({ downMs: downHours * HOUR }),
    },
  },
});

export default time;
