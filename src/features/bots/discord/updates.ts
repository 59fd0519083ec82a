import { DiscordAPIError, type REST } from '@discordjs/rest';
import {
  ChannelType,
  GatewayDispatchEvents,
  InteractionContextType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  MessageType,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
  type APIChatInputApplicationCommandInteractionData,
  type APIGuild,
  type APIInteraction,
  type APIUser,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
  type GatewayMessageCreateDispatchData,
} from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Desk } from '../desk.js';
import { ADMIN_PERMISSION } from './commands.js';

type Guild = Pick<APIGuild, 'owner_id' | 'roles' | 'preferred_locale'>;

/** A server that was joined longer ago is only coming back after an outage. */
const JUST_JOINED_MS = 3_600_000;

const personOf = (user?: APIUser | null, nick?: string | null): { id: string; name: string } | undefined =>
  user && !user.bot ? { id: user.id, name: nick ?? user.global_name ?? user.username } : undefined;

const allowsAdmin = (permissions = '0'): boolean =>
  (BigInt(permissions) & (ADMIN_PERMISSION | PermissionFlagsBits.Administrator)) !== 0n;

const ladderOfGuild = (guildId?: string): string | undefined => guildId && `discord:${guildId}`;

/** Puts the gateway's events into Parlor's words. */
export class DiscordUpdates {
  /** A resumed session is not told of its servers again, so each is fetched when it is needed. */
  private readonly guilds = new LRUCache<string, Guild>({ max: 5000 });
  private readonly channelTypes = new LRUCache<string, { type: ChannelType }>({ max: 10_000 });
  private readonly joinedBefore = new Set<string>();

  constructor(
    private readonly rest: REST,
    private readonly desk: Desk,
  ) {}

  /** Gives whether the session may be resumed from after this event. */
  async take(event: GatewayDispatchPayload, botId: string): Promise<boolean> {
    switch (event.t) {
      case GatewayDispatchEvents.Ready:
        for (const { id } of event.d.guilds) this.joinedBefore.add(id);
        return true;
      case GatewayDispatchEvents.GuildCreate:
        return this.desk.inTurn(event.d.id, () => this.enter(event.d, botId));
      case GatewayDispatchEvents.GuildUpdate:
        this.guilds.delete(event.d.id);
        return true;
      case GatewayDispatchEvents.GuildRoleCreate:
      case GatewayDispatchEvents.GuildRoleUpdate:
      case GatewayDispatchEvents.GuildRoleDelete:
        this.guilds.delete(event.d.guild_id);
        return true;
      case GatewayDispatchEvents.MessageCreate:
        return this.desk.inTurn(event.d.channel_id, () => this.answerMessage(event.d, botId));
      case GatewayDispatchEvents.InteractionCreate:
        return this.takeInteraction(event.d, botId);
      default:
        return true;
    }
  }

  private async enter(guild: GatewayGuildCreateDispatchData, botId: string): Promise<void> {
    const {
      id,
      owner_id,
      roles = [],
      preferred_locale,
      system_channel_id,
      channels = [],
      joined_at,
      unavailable,
    } = guild;
    if (unavailable) return;
    this.guilds.set(id, { owner_id, roles, preferred_locale });
    if (this.joinedBefore.has(id) || this.desk.term.service.now() - Date.parse(joined_at) > JUST_JOINED_MS) return;
    const texts = channels.filter((channel) => channel.type === ChannelType.GuildText);
    const channelId = system_channel_id ?? texts.sort((one, other) => one.position - other.position)[0]?.id;
    if (channelId)
      await this.desk.greet(`discord:${channelId}`, { botId, ladder: ladderOfGuild(id) }, preferred_locale);
  }

  private async fetched<T extends object>(
    cache: LRUCache<string, T>,
    id: string,
    route: `/${string}`,
  ): Promise<T | undefined> {
    if (!cache.has(id)) cache.set(id, (await this.rest.get(route).catch(() => undefined)) as T | undefined);
    return cache.get(id);
  }

  private async answerMessage(
    message: GatewayMessageCreateDispatchData & { channel_type?: ChannelType },
    botId: string,
  ): Promise<void> {
    const {
      id,
      author,
      member,
      channel_id,
      guild_id,
      content: text,
      mentions = [],
      referenced_message: replied,
    } = message;
    const person = personOf(author, member?.nick);
    if (!person || !text || ![MessageType.Default, MessageType.Reply].includes(message.type ?? MessageType.Default))
      return;
    const guild = guild_id ? await this.fetched(this.guilds, guild_id, Routes.guild(guild_id)) : undefined;
    // A group DM has no guild either.
    const type = guild_id
      ? undefined
      : (message.channel_type ?? (await this.fetched(this.channelTypes, channel_id, Routes.channel(channel_id)))?.type);
    const roles = guild?.roles.filter((role) => role.id === guild_id || member?.roles.includes(role.id)) ?? [];
    const isAdmin = guild?.owner_id === author.id || roles.some(({ permissions }) => allowsAdmin(permissions));
    const opponent = [...mentions, replied?.author]
      .map((user) => personOf(user))
      .find((each) => each && each.id !== author.id);
    await this.desk.answer({
      room: `discord:${channel_id}`,
      input: {
        ...{ eventId: id, text, botId, opponent, reactions: true, ladder: ladderOfGuild(guild_id) },
        user: { ...person, locale: guild?.preferred_locale, isAdmin },
        direct: type === ChannelType.DM,
        replyToBot: replied?.author.id === botId,
      },
      cause: { messageId: id },
    });
  }

  /** Discord waits three seconds for this. Gives whether the interaction can still be answered. */
  private async defer({ id, token, type }: APIInteraction): Promise<boolean> {
    const { DeferredMessageUpdate, DeferredChannelMessageWithSource } = InteractionResponseType;
    const body = {
      type: type === InteractionType.MessageComponent ? DeferredMessageUpdate : DeferredChannelMessageWithSource,
    };
    try {
      await this.rest.post(Routes.interactionCallback(id, token), { body, auth: false });
      return true;
    } catch (error) {
      return (
        error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged
      );
    }
  }

  private async takeInteraction(interaction: APIInteraction, botId: string): Promise<boolean> {
    const isPress = interaction.type === InteractionType.MessageComponent;
    if (!isPress && interaction.type !== InteractionType.ApplicationCommand) return true;
    const { id, token, application_id, member, guild_id, channel, context, message, locale } = interaction;
    const channelId = channel?.id ?? interaction.channel_id;
    const deferring = this.defer(interaction);

    return this.desk.inTurn(channelId, async () => {
      const command = isPress ? undefined : (interaction.data as APIChatInputApplicationCommandInteractionData);
      const option = (name: string): string =>
        (command?.options?.find((each) => each.name === name) as { value?: string } | undefined)?.value ?? '';
      const replyPath = (await deferring) ? Routes.webhook(application_id, token) : undefined;
      const isEphemeral = ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
      const { messages, toast } = await this.desk.answer({
        room: `discord:${channelId}`,
        input: {
          ...{ eventId: id, botId, reactions: false, replyToBot: false, ladder: ladderOfGuild(guild_id) },
          user: {
            ...personOf(member?.user ?? interaction.user, member?.nick)!,
            locale,
            isAdmin: allowsAdmin(member?.permissions),
          },
          // A DM between two people is of the same type as one with the bot, so only the context tells.
          direct: context === InteractionContextType.BotDM,
          button: isPress ? interaction.data.custom_id : undefined,
          text: command && `/${command.name} ${option('text')}`.trim(),
          opponent: personOf(command?.resolved?.users?.[option('member')]),
        },
        cause: { messageId: message?.id, replyPath, isEphemeral, hasPlaceholder: !isPress && replyPath !== undefined },
      });
      if (command && replyPath && messages.length === 0 && !toast)
        await this.rest.delete(`${replyPath}/messages/@original`, { auth: false }).catch(() => undefined);
    });
  }
}
