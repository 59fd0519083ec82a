/** Those of the manifest in docs/bots.md. */
export const SCOPES = [
  ...[
    'commands',
    'chat:write',
    'files:write',
    'reactions:write',
    'users:read',
    'im:write',
    'channels:read',
    'groups:read',
  ],
  ...['channels', 'groups', 'im', 'mpim'].map((place) => `${place}:history`),
];
