// Tells Discord which slash commands the bot has. Run it once.
import { discord } from './api.js';

const { DISCORD_APP_ID } = process.env;
if (!DISCORD_APP_ID) throw new Error("Set DISCORD_APP_ID to your application's id.");

const text = (name: string, description: string, required = false) => ({ type: 3, name, description, required });
const member = (name: string, description: string) => ({ type: 6, name, description });
const command = (name: string, description: string, ...options: object[]) => ({ name, description, options });
const game = (name: string, description: string, example: string) =>
  command(name, description, text('options', `Such as: ${example}`), member('opponent', 'Whom to challenge'));

await discord('PUT', `/applications/${DISCORD_APP_ID}/commands`, [
  game('tictactoe', 'Play tic-tac-toe', 'hard second, or vs for an open seat'),
  game('gomoku', 'Play five in a row', 'hard 13 renju, or vs for an open seat'),
  game('words', 'Make words from one long word', 'easy ru, or vs for an open seat'),
  game('battle', 'Fight with words', 'master classic, or vs for an open seat'),
  command('move', 'Make a move', text('move', 'A cell or a word', true)),
  command('join', 'Take an open seat or accept a challenge'),
  command('decline', 'Turn down an offer or a challenge'),
  command('board', 'Show the position'),
  command('hint', 'Suggest a move'),
  command('undo', 'Take a move back'),
  command('draw', 'Offer or accept a draw'),
  command('letters', 'See your hidden letters'),
  command('shuffle', 'Change the shared letters'),
  command('resign', 'Give up'),
  command('rematch', 'Play again'),
  command('abort', 'Call a game off', member('player', 'For admins: whose game')),
  command('top', 'Show the leaderboard', text('board', 'Such as: gomoku week')),
  command('me', 'Show your results'),
  command('word', 'Look a word up', text('word', 'The word', true)),
  command('rules', 'How a game is played', text('game', 'Such as: gomoku')),
  command('help', 'List the games and commands'),
]);
console.log('The commands are registered.');
