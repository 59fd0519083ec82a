// Tells Discord which slash commands the bot has. Run it once, and again after adding a game.
import { createClient } from 'parlor/client';
import { discord } from './api.js';
import { slashCommands } from './commands.js';

const { DISCORD_APP_ID, PARLOR_URL, PARLOR_API_KEY } = process.env;
if (!DISCORD_APP_ID) throw new Error("Set DISCORD_APP_ID to your application's id.");

const commands = await slashCommands(createClient({ baseUrl: PARLOR_URL, apiKey: PARLOR_API_KEY }));
await discord('PUT', `/applications/${DISCORD_APP_ID}/commands`, commands);
console.log(`${commands.length} commands are registered.`);
