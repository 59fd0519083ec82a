// Prints the manifest from which Slack makes the app.
import { createClient, unwrap } from 'parlor/client';

const parlor = createClient({ baseUrl: process.env.PARLOR_URL, apiKey: process.env.PARLOR_API_KEY });
const { commands } = await unwrap(parlor.GET('/v1/chat/commands'));
const games = commands.filter(({ kind }) => kind === 'game').map(({ name }) => name);
const places = ['channels', 'groups', 'im', 'mpim'];

// One slash command stands for all: a workspace's apps share the names, and /join, /me and /remove are Slack's own.
const command = { command: '/parlor', description: 'Play a game', usage_hint: [...games, 'help'].join(' | ') };
const manifest = {
  display_information: { name: 'Parlor' },
  features: {
    bot_user: { display_name: 'Parlor' },
    app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: false },
    slash_commands: [{ ...command, should_escape: true }],
  },
  oauth_config: {
    scopes: {
      bot: [
        'commands',
        'chat:write',
        'files:write',
        'reactions:write',
        'users:read',
        ...places.map((each) => `${each}:history`),
      ],
    },
  },
  settings: {
    socket_mode_enabled: true,
    interactivity: { is_enabled: true },
    // Not `app_mention` too, or a mention would arrive twice.
    event_subscriptions: { bot_events: places.map((each) => `message.${each}`) },
  },
};
console.log(JSON.stringify(manifest, null, 2));
