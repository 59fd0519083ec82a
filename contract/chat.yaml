paths:
  /v1/rooms/{room}/input:
    post:
      operationId: sendRoomInput
      tags: [Chat]
      summary: Forward a chat message or a button press
      description: Send the chat whatever comes back. Whatever a chat user types, the status is 200.
      parameters:
        - { $ref: '#/components/parameters/Room' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ChatInput' }
            examples:
              start:
                summary: Ann starts a game
                value: { user: { id: '42', name: Ann }, text: /tictactoe hard }
              move: { summary: Ann moves, value: { user: { id: '42', name: Ann }, text: b2 } }
              telegram:
                summary: A challenge in a Russian Telegram group
                value:
                  eventId: '7781'
                  user: { id: '43', name: Аня, locale: ru }
                  opponent: { id: '44', name: Борис }
                  text: /gomoku@MyBot
                  format: telegram
                  botName: MyBot
      responses:
        '200':
          description: What to show.
          content:
            application/json: { schema: { $ref: '#/components/schemas/ChatAnswer' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/chat/commands:
    get:
      operationId: listChatCommands
      tags: [Chat]
      summary: List the chat's commands
      description: For a bot to register with its platform. Games that the operator has added are among them.
      parameters:
        - name: locale
          in: query
          description: The descriptions' language; English by default.
          schema: { $ref: '#/components/schemas/Locale' }
      responses:
        '200':
          description: The commands, games first.
          content:
            application/json: { schema: { $ref: '#/components/schemas/ChatCommandList' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/events:
    get:
      parameters:
        - name: pictures
          in: query
          description: With `format`, as in a chat input. By default, what the input that began the game said.
          schema: { type: boolean }
        - name: commandsOnly
          in: query
          description: With `format`, as in a chat input. By default, what the input that began the game said.
          schema: { type: boolean }
        - name: commandPrefix
          in: query
          description: With `format`, as in a chat input. By default, what the input that began the game said.
          schema: { $ref: '#/components/schemas/CommandPrefix' }
components:
  schemas:
    Event:
      properties:
        elsewhere:
          type: array
          description:
            With `format`, `messages` are for the event's `room`, and these are for further rooms, as when two people play
            from their own private chats.
          items: { $ref: '#/components/schemas/RoomMessages' }
    ChatCommandList:
      type: object
      required: [commands]
      properties:
        commands: { type: array, items: { $ref: '#/components/schemas/ChatCommand' } }
    ChatCommand:
      type: object
      required: [name, description, kind, takesText, takesMember]
      properties:
        name: { type: string, description: In English and without a prefix. }
        description: { type: string, description: At most 100 characters. }
        kind: { type: string, enum: [game, player, admin] }
        takesText: { type: boolean, description: Words may follow it. }
        takesMember: { type: boolean, description: 'It may be about a member, who is sent as `opponent`.' }
    RoomMessages:
      type: object
      required: [room, messages]
      properties:
        room: { type: string }
        messages: { type: array, items: { $ref: '#/components/schemas/ChatMessage' } }
    CommandPrefix:
      type: string
      minLength: 1
      maxLength: 40
      description:
        What people type before a command's name, such as `!` or `/parlor ` with its space. Messages write commands so,
        and text that starts with it or with a slash is a command. By default `/`, and `!` in the `slack` format.
    ChatFormat: { type: string, enum: [plain, telegram, discord, slack] }
    ChatName: { type: string, description: Display text. It is cut to 64 characters. }
    ChatInput:
      type: object
      description: Either `text` or `button`.
      additionalProperties: false
      required: [user]
      properties:
        eventId:
          type: string
          minLength: 1
          maxLength: 255
          description: The platform's id for this message or press. A repeat acts once.
        user: { $ref: '#/components/schemas/ChatUser' }
        text: { type: string }
        button: { type: string, description: The `data` of the button that was pressed. }
        opponent: { $ref: '#/components/schemas/ChatOpponent' }
        format: { $ref: '#/components/schemas/ChatFormat' }
        botName:
          type: string
          maxLength: 128
          description: The bot's username. Text that mentions it is for the bot, and `/move@OtherBot` is ignored.
        botId:
          type: string
          maxLength: 128
          description: The bot's own user id, where a mention is written `<@U0BOT>`.
        ladder:
          type: string
          minLength: 1
          maxLength: 128
          description:
            The room whose community this one belongs to, such as its server. It becomes the room's `ladder`, unless the
            settings name another or the room already has results or bans of its own.
        direct: { type: boolean, description: 'A private chat, where everything gets an answer.' }
        replyToBot:
          type: boolean
          description: The text replies to one of the bot's messages, so a single word in it is meant as a move. Send `false` with other text, and messages will tell people that they can reply.
        pictures:
          type: boolean
          description: With `false` nothing is drawn, and the text holds the board.
        reactions:
          type: boolean
          description:
            Whether the bot can put the answer's `reaction` on this message. If not, one short line comes with it. By
            default it can, unless the format is `plain` or the text is a command.
        commandsOnly:
          type: boolean
          description:
            The bot gets only the commands that it has registered, and no plain messages, so messages ask for nothing
            else. By default true in the `discord` format.
        commandPrefix: { $ref: '#/components/schemas/CommandPrefix' }
    ChatAnswer:
      type: object
      required: [code, replayed, toast, game, messages]
      properties:
        code:
          type: string
          description: What happened, such as `started` or `ignored`, or a refusal's code.
        replayed: { type: boolean, description: This `eventId` had already been acted on. }
        toast: { type: [string, 'null'], description: Plain text for the presser's eyes only. }
        reaction:
          type: string
          description:
            An emoji to put on the user's message, in place of a message. It is 👍, 🔥 or 🏆, which Telegram allows and Slack
            calls `+1`, `fire` and `trophy`.
        game:
          description: The spectator's view.
          anyOf:
            - { $ref: '#/components/schemas/Game' }
            - { type: 'null' }
        messages: { type: array, items: { $ref: '#/components/schemas/ChatMessage' } }
    ChatMessage:
      type: object
      required: [text, audience]
      properties:
        text: { type: string, description: In the markup of the format asked for. }
        buttons:
          type: array
          description: Rows of buttons.
          items: { type: array, items: { $ref: '#/components/schemas/ChatButton' } }
        png: { type: string, contentEncoding: base64 }
        audience: { type: string, description: '`room`, or the id of the one user who may see it.' }
        replaceKey:
          type: string
          description: An earlier message with the same key may be edited into this one.
        mentions:
          type: array
          description:
            The ids of those who should be notified, such as the player on turn in a slow game. The text names them, and
            the bot adds its platform's mention. An edit notifies nobody, so send such a message anew.
          items: { type: string }
    ChatUser:
      type: object
      additionalProperties: false
      required: [id]
      properties:
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/ChatName' }
        locale: { $ref: '#/components/schemas/Locale' }
        isAdmin:
          { type: boolean, description: 'An admin can abort any game, moderate the room and change its settings.' }
    ChatOpponent:
      type: object
      description: Whom the command challenges or, from an admin, is about.
      additionalProperties: false
      required: [id]
      properties:
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/ChatName' }
    ChatButton:
      type: object
      required: [label, data]
      properties: { label: { type: string }, data: { type: string } }
