const CODES_BY_STATUS = {
  400: ['malformed-json', 'bad-encoding'],
  401: ['unauthorized'],
  403: ['forbidden', 'not-a-player', 'banned', 'blocked', 'games-off'],
  404: ['not-found'],
  405: ['method-not-allowed'],
  409: [
    'not-your-turn',
    'not-computers-turn',
    'version-conflict',
    'game-over',
    'game-not-started',
    'game-not-over',
    'tournament-closed',
    'too-few-players',
    'room-in-use',
    'game-type-unavailable',
    'seat-taken',
    'undo-not-allowed',
    'nothing-to-undo',
    'draw-not-allowed',
    'hint-not-allowed',
    'claim-not-allowed',
    'abort-not-allowed',
    'rematch-not-allowed',
    'already-playing',
    'limit-reached',
    'too-many-challenges',
    'too-many-tries',
    'game-started',
  ],
  410: ['cursor-expired'],
  413: ['too-large'],
  429: ['rate-limited'],
  500: ['internal'],
  503: ['overloaded', 'store-unavailable'],
};

const STATUSES = new Map(
  Object.entries(CODES_BY_STATUS).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)])),
);

/** Any other code says that the request or its move is wrong. */
export const statusOf = (code: string): number => STATUSES.get(code) ?? 422;
