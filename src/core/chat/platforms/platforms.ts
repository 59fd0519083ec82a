import type { Schema } from '../../../contract/index.js';

export interface Platform {
  /** The longest text, alone and under a picture. */
  textLimit: number;
  captionLimit: number;
  buttonsInRow: number;
  buttonRows: number;
  /** Whether a text board keeps its shape in an ordinary message. */
  fixedWidth: boolean;
  /** What holds unless the bot says otherwise. */
  commandPrefix: string;
  commandsOnly: boolean;
  hasReactions: boolean;
  /** A command in a group is sure to arrive only as `/name@Bot`. */
  addressesCommands?: true;
  escape(text: string): string;
  /** Keeps the platform from finding links, mentions or commands in what a user wrote. Runs before `escape`. */
  defuse(text: string): string;
  bold(escaped: string): string;
  /** What must touch the marks of bold text, or they are shown as they are. Anything, if absent. */
  boldNeighbour?: RegExp;
  /** An address of the service's own, which escaping would break. */
  link(url: string): string;
  privateChatLink?(botName: string, start: string): string;
  /** `text` holds nothing that a user wrote. */
  block(text: string): string;
}

export const TOAST_LIMIT = 200;
/** Slack's 75 is the tightest. */
export const LABEL_LIMIT = 64;
/** Telegram's, which is the tightest. */
export const BUTTON_DATA_BYTES = 64;

const ZERO_WIDTH_SPACE = '\u200b';
/** `@name`, `#tag`, `/command`, `:emoji:`, `https://` and `example.com`. */
const LINK_STARTS = /[@#/:](?=\S)|\.(?=\p{L}{2})/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** Slack has no escape for these, so look-alikes stand in. An underscore inside a word is harmless. */
const SLACK_MARKS = /[*~`]|(?<![a-z0-9])_|_(?![a-z0-9])/gi;
const LOOK_ALIKES: Record<string, string> = { '*': '∗', '~': '∼', '`': 'ˋ', _: '＿' };

const unchanged = (text: string): string => text;
const defuse = (text: string): string => text.replace(LINK_STARTS, `$&${ZERO_WIDTH_SPACE}`);
const withEntities = (text: string): string => text.replace(/[&<>]/g, (character) => ENTITIES[character]!);
const fenced = (text: string): string => `\`\`\`\n${text}\n\`\`\``;

export const PLATFORMS: Record<Schema<'ChatFormat'>, Platform> = {
  plain: {
    textLimit: 4096,
    captionLimit: 4096,
    buttonsInRow: 5,
    buttonRows: 8,
    fixedWidth: true,
    commandPrefix: '/',
    commandsOnly: false,
    hasReactions: false,
    escape: unchanged,
    defuse: unchanged,
    bold: unchanged,
    link: unchanged,
    block: unchanged,
  },
  telegram: {
    textLimit: 4096,
    captionLimit: 1024,
    buttonsInRow: 8,
    buttonRows: 12,
    fixedWidth: false,
    commandPrefix: '/',
    commandsOnly: false,
    hasReactions: true,
    addressesCommands: true,
    escape: withEntities,
    defuse,
    bold: (text) => `<b>${text}</b>`,
    link: withEntities,
    privateChatLink: (botName, start) => `https://t.me/${botName}?start=${start}`,
    block: (text) => `<pre>${withEntities(text)}</pre>`,
  },
  discord: {
    textLimit: 2000,
    captionLimit: 2000,
    buttonsInRow: 5,
    buttonRows: 5,
    fixedWidth: false,
    commandPrefix: '/',
    commandsOnly: true,
    hasReactions: true,
    // The second step is for what makes a heading or a list at the start of a line.
    escape: (text) => text.replace(/[\\*_~`|[\]<>]/g, '\\$&').replace(/^(?:([#+-])|(\d+)(\.)(?=\s|$))/gm, '$2\\$1$3'),
    defuse,
    bold: (text) => `**${text}**`,
    link: (url) => `<${url}>`,
    block: fenced,
  },
  slack: {
    textLimit: 3000,
    captionLimit: 3000,
    // A block takes 25, but more than five wrap, and the grid loses its shape.
    buttonsInRow: 5,
    buttonRows: 10,
    fixedWidth: false,
    // Slack keeps /join and /me for itself, and takes no slash command in a thread.
    commandPrefix: '!',
    commandsOnly: false,
    hasReactions: true,
    escape: (text) => withEntities(text).replace(SLACK_MARKS, (mark) => LOOK_ALIKES[mark]!),
    defuse,
    bold: (text) => `*${text}*`,
    boldNeighbour: /^[\s.,:;!?()]?$/,
    link: (url) => `<${url}>`,
    block: fenced,
  },
};
