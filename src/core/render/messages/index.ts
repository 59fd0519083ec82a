export { MessageError } from './check.js';
export { fold, type MessageFile, Messages } from './messages.js';
export { type MessageTable, type MessageValues, selector, Speaker, speakerOf } from './speaker.js';
