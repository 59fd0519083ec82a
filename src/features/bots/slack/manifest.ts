const PLACES = ['channels', 'groups', 'im', 'mpim'];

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
  ...PLACES.map((each) => `${each}:history`),
];

/** What Slack makes the app from. */
export const MANIFEST = {
  display_information: { name: 'Parlor' },
  features: {
    bot_user: { display_name: 'Parlor' },
    app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: false },
    // One stands for all: a workspace's apps share the names, and /join, /me and /remove are Slack's own.
    slash_commands: [
      { command: '/parlor', description: 'Play a game', usage_hint: 'games | help', should_escape: true },
    ],
  },
  oauth_config: { scopes: { bot: SCOPES } },
  settings: {
    socket_mode_enabled: true,
    interactivity: { is_enabled: true },
    event_subscriptions: { bot_events: [...PLACES.map((each) => `message.${each}`), 'member_joined_channel'] },
  },
};
