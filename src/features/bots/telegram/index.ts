import { Api, GrammyError } from 'grammy';
import { REQUEST_MS, SetupFault, type Connect } from '../connector.js';
import type { Desk } from '../desk.js';
import { Progress } from '../progress.js';
import { routeOnTelegram, sendToTelegram, telegramHitch } from './sending.js';
import { TelegramUpdates } from './updates.js';

const POLL_SECONDS = 25;
/** While an update is being handled it cannot be confirmed, so a poll returns at once and must be spaced out. */
const BUSY_POLL_MS = 100;
const UPDATES = ['message', 'callback_query', 'my_chat_member'] as const;
const WRONG_TOKEN =
  'Telegram does not know PARLOR_TELEGRAM_TOKEN. Send /mybots to https://t.me/BotFather, choose the bot, press API Token and copy all of it.';

/** grammY's types name a polyfill of this class. */
type Signal = Parameters<Api['getMe']>[0];

async function registerCommands(api: Api, { chat, term }: Desk): Promise<void> {
  for (const { locale } of term.service.messages.locales.filter((each) => /^[a-z]{2}$/.test(each.locale))) {
    const { commands } = chat.commands(locale);
    const menu = (isForAdmins: boolean): { command: string; description: string }[] =>
      commands
        .filter(({ name, kind }) => /^[a-z\d_]{1,32}$/.test(name) && (isForAdmins || kind !== 'admin'))
        .slice(0, 100)
        .map(({ name, description }) => ({ command: name, description }));
    const language = locale === 'en' ? {} : { language_code: locale as 'ru' };
    await api.setMyCommands(menu(false), language, term.signal as Signal);
    await api.setMyCommands(
      menu(true),
      { ...language, scope: { type: 'all_chat_administrators' } },
      term.signal as Signal,
    );
  }
}

export const connect: Connect = ({ token, api: apiRoot }, desk) => {
  const { term } = desk;
  const signal = term.signal as Signal;
  const api = new Api(token, { apiRoot, timeoutSeconds: REQUEST_MS / 1000 });
  const poller = new Api(token, { apiRoot, timeoutSeconds: POLL_SECONDS + REQUEST_MS / 1000 });
  const progress = new Progress();
  let reader: TelegramUpdates | undefined;

  async function introduce(): Promise<TelegramUpdates> {
    const me = await api.getMe(signal);
    term.tell(
      'info',
      `The Telegram bot is @${me.username}. Add it to a group: https://t.me/${me.username}?startgroup=true`,
    );
    if (me.can_read_all_group_messages === false) {
      term.tell(
        'warn',
        'Privacy mode keeps typed moves from the bot. Send /setprivacy to https://t.me/BotFather, choose the bot, press Disable, and add the bot to its groups again.',
      );
    }
    // Telegram gives no updates to a poll while a webhook is set.
    await api.deleteWebhook({}, signal).catch((error: unknown) => term.report('A webhook could not be removed', error));
    registerCommands(api, desk).catch((error: unknown) => term.report('The commands could not be registered', error));
    return new TelegramUpdates(api, desk, me);
  }

  async function poll(updates: TelegramUpdates): Promise<void> {
    // The first poll does not wait, so that it is soon known to work.
    for (let timeout = 0; !term.signal.aborted; timeout = POLL_SECONDS) {
      const offset = progress.newest === 0 ? undefined : progress.handled + 1;
      const batch = await poller.getUpdates({ offset, timeout, allowed_updates: UPDATES }, signal);
      term.isListening = true;
      // All are confirmed, and after a quiet week Telegram numbers its updates afresh.
      if (batch.length === 0 && progress.handled === progress.newest) progress.newest = 0;
      const fresh = batch.filter(({ update_id }) => update_id > progress.newest);
      const handling = Promise.all(fresh.map((update) => progress.track(update.update_id, updates.take(update))));
      await Promise.race([term.pause(BUSY_POLL_MS), ...(fresh.length > 0 ? [handling] : [])]);
    }
  }

  return {
    async listen() {
      try {
        await poll((reader ??= await introduce()));
      } catch (error) {
        if (!(error instanceof GrammyError)) throw error;
        if ([401, 404].includes(error.error_code)) throw new SetupFault(WRONG_TOKEN);
        if (error.error_code === 429) return term.pause((error.parameters.retry_after ?? 1) * 1000);
        if (error.error_code !== 409) throw error;
        term.tell(
          'warn',
          'Another program is polling with PARLOR_TELEGRAM_TOKEN. Stop it, or give every instance the same REDIS_URL.',
        );
      }
    },
    route: routeOnTelegram,
    send: (letter) => sendToTelegram(api, letter),
    hitchOf: telegramHitch,
  };
};
