paths:
  /v1/rooms/{room}:
    get:
      operationId: getRoom
      x-tokens: [admin]
      tags: [Chat]
      summary: Read a room's settings
      parameters:
        - { $ref: '#/components/parameters/Room' }
      responses:
        '200':
          description: The settings, with their defaults.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Room' } }
        default: { $ref: '#/components/responses/Problem' }
    put:
      operationId: putRoom
      x-tokens: [admin]
      tags: [Chat]
      summary: Replace a room's settings
      description: A setting that is left out returns to its default.
      parameters:
        - { $ref: '#/components/parameters/Room' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/RoomSettings' }
            examples:
              russian:
                summary: A Russian Telegram group, two minutes a move
                value: { locale: ru, language: ru, format: telegram, clock: { perMoveSeconds: 120 } }
      responses:
        '200':
          description: The settings, with their defaults.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Room' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/rooms/{room}/move:
    post:
      operationId: moveRoom
      tags: [Chat]
      summary: Go on under another id
      description: With its games, settings, leaderboards and bans. The other id must have no games or bans.
      parameters:
        - { $ref: '#/components/parameters/Room' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/RoomMove' }
            examples: { usual: { summary: A group becomes a supergroup, value: { to: chat-10042 } } }
      responses:
        '200':
          description: The room under its new id.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Room' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    ProblemCode: { enum: [room-in-use, games-off] }
    RoomSettings:
      type: object
      additionalProperties: false
      properties:
        room:
          type: string
          description: Ignored, so that what was read can be changed and sent back.
        locale:
          type: [string, 'null']
          maxLength: 64
          description: The messages' language. By default each user's.
        language:
          anyOf:
            - { $ref: '#/components/schemas/Language' }
            - { type: 'null' }
          description: The dictionary. By default it follows the messages' language where it can.
        format: { $ref: '#/components/schemas/ChatFormat' }
        clock:
          description: Five minutes a move by default; null for none.
          anyOf:
            - { $ref: '#/components/schemas/ClockRequest' }
            - { type: 'null' }
        ladder:
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          description: Another room, whose leaderboards, bans, time zone, seasons and denied words this one shares.
        games: { type: boolean, description: 'With `false`, no game, seek or tournament can be started in the room.' }
        timeZone:
          type: [string, 'null']
          minLength: 1
          maxLength: 64
          description: An IANA name, in which days, weeks and months turn. By default the service's.
        pairLimit:
          type: [integer, 'null']
          minimum: 0
          maximum: 1000
          description: How many games between the same people count in a day. By default the service's.
    Room:
      type: object
      required: [room, locale, language, format, clock, ladder, timeZone, pairLimit, games]
      properties:
        games: { type: boolean }
        room: { type: string }
        locale: { type: [string, 'null'] }
        language: { anyOf: [{ $ref: '#/components/schemas/Language' }, { type: 'null' }] }
        format: { $ref: '#/components/schemas/ChatFormat' }
        clock: { anyOf: [{ $ref: '#/components/schemas/Clock' }, { type: 'null' }] }
        ladder: { type: [string, 'null'] }
        timeZone: { type: [string, 'null'] }
        pairLimit: { type: [integer, 'null'] }
    RoomMove:
      type: object
      additionalProperties: false
      required: [to]
      properties: { to: { $ref: '#/components/schemas/RoomName' } }
