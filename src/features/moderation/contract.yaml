tags:
  - { name: Moderation, description: 'Ban, void, deny words and read the log.' }
paths:
  /v1/bans:
    get:
      operationId: listBans
      x-tokens: [admin]
      tags: [Moderation]
      summary: List bans, earliest first
      description: Those of a room's community or, with no `room`, those from the whole app.
      parameters:
        - { name: room, in: query, schema: { $ref: '#/components/schemas/RoomName' } }
        - { name: limit, in: query, description: 20 by default., schema: { $ref: '#/components/schemas/PageSize' } }
        - { $ref: '#/components/parameters/Cursor' }
      responses:
        '200':
          description: One page of bans.
          content:
            application/json: { schema: { $ref: '#/components/schemas/BanList' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/bans/{playerId}:
    put:
      operationId: banPlayer
      x-tokens: [admin]
      tags: [Moderation]
      summary: Ban a player
      description: They get `banned`, the chat ignores them, and they forfeit their tournaments. Their results stay.
      parameters:
        - { $ref: '#/components/parameters/BannedId' }
        - { $ref: '#/components/parameters/OnlyRoom' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/BanRequest' }
            examples: { day: { summary: For a day, value: { seconds: 86400, reason: Spam, by: ann } } }
      responses:
        '204': { description: They are banned. }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: liftBan
      x-tokens: [admin]
      tags: [Moderation]
      summary: Lift a ban
      description: A room's ban and the app's are lifted separately.
      parameters:
        - { $ref: '#/components/parameters/BannedId' }
        - { $ref: '#/components/parameters/OnlyRoom' }
        - { $ref: '#/components/parameters/By' }
      responses:
        '204': { description: There is no such ban. }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/void:
    post:
      operationId: voidGame
      x-tokens: [admin]
      tags: [Moderation]
      summary: Take a finished game out of every count
      description:
        Its wins, changes of rating, records, streak and tournament points are taken back, once, and it becomes unranked.
        With `room` it leaves that room's leaderboards and tournament alone, and still counts in the app.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/OnlyRoom' }
        - { $ref: '#/components/parameters/By' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/players/{id}/void:
    post:
      operationId: voidPlayer
      x-tokens: [admin]
      tags: [Moderation]
      summary: Void all of a player's games
      description: Every finished game of theirs that is still kept and counts. A repeat finishes a call that was cut off.
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/VoidPlayerRequest' }
            examples: { usual: { summary: In one community, value: { room: chat-42, reason: Used an engine } } }
      responses:
        '200':
          description: How many games this call voided.
          content:
            application/json: { schema: { $ref: '#/components/schemas/VoidedGames' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/moderation-log:
    get:
      operationId: getModerationLog
      x-tokens: [admin]
      tags: [Moderation]
      summary: Read what moderators did, newest first
      description: In a room's community or, with no `room`, anywhere in the app. An entry is kept for a year.
      parameters:
        - { $ref: '#/components/parameters/Community' }
        - { name: limit, in: query, description: 20 by default., schema: { $ref: '#/components/schemas/PageSize' } }
        - { $ref: '#/components/parameters/Cursor' }
      responses:
        '200':
          description: One page of the log.
          content:
            application/json: { schema: { $ref: '#/components/schemas/ModerationLog' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  parameters:
    Community:
      name: room
      in: query
      description: Any room of the community. By default, the whole app.
      schema: { $ref: '#/components/schemas/RoomName' }
    By:
      name: by
      in: query
      description: The moderator's id, for the log.
      schema: { $ref: '#/components/schemas/PlayerId' }
    BannedId:
      { name: playerId, in: path, required: true, schema: { $ref: '#/components/schemas/PlayerId' }, example: bob }
  schemas:
    ProblemCode: { enum: [game-not-over] }
    UnrankedReason: { enum: [voided] }
    BanList:
      type: object
      required: [bans, nextCursor]
      properties:
        bans: { type: array, items: { $ref: '#/components/schemas/Ban' } }
        nextCursor: { type: [string, 'null'] }
    Ban:
      type: object
      required: [playerId, name, room, bannedAt, expiresAt, reason, by, byName]
      properties:
        playerId: { type: string }
        name: { type: [string, 'null'] }
        room: { type: [string, 'null'] }
        bannedAt: { $ref: '#/components/schemas/Time' }
        expiresAt: { type: [string, 'null'], format: date-time }
        reason: { type: [string, 'null'] }
        by: { type: [string, 'null'] }
        byName: { type: [string, 'null'] }
    Reason: { type: string, minLength: 1, maxLength: 200 }
    BanRequest:
      type: object
      additionalProperties: false
      properties:
        seconds: { type: integer, minimum: 1, maximum: 31622400, description: By default it lasts until it is lifted. }
        reason: { $ref: '#/components/schemas/Reason' }
        by: { $ref: '#/components/schemas/PlayerId' }
    VoidPlayerRequest:
      type: object
      additionalProperties: false
      properties:
        room: { $ref: '#/components/schemas/RoomName' }
        since: { type: string, maxLength: 40, description: 'Only games that ended since this day (in UTC) or time.' }
        reason: { $ref: '#/components/schemas/Reason' }
        by: { $ref: '#/components/schemas/PlayerId' }
    VoidedGames:
      type: object
      required: [voided]
      properties:
        voided: { type: integer }
    ModerationAction: { type: string, enum: [ban, unban, void, void-player, abort, settings] }
    ModerationLog:
      type: object
      required: [entries, nextCursor]
      properties:
        entries: { type: array, items: { $ref: '#/components/schemas/ModerationEntry' } }
        nextCursor: { type: [string, 'null'] }
    ModerationEntry:
      type: object
      required: [at, action, by, byName, playerId, name, room, reason, detail, expiresAt]
      properties:
        at: { $ref: '#/components/schemas/Time' }
        action: { $ref: '#/components/schemas/ModerationAction' }
        by: { type: [string, 'null'], description: 'Null if the app named nobody, or they are erased.' }
        byName: { type: [string, 'null'] }
        playerId: { type: [string, 'null'] }
        name: { type: [string, 'null'] }
        room: { type: [string, 'null'] }
        reason: { type: [string, 'null'] }
        detail:
          type: [string, 'null']
          description: "What it was done to: a game's id, a count of games, a word, a name, or the settings that changed."
        expiresAt: { type: [string, 'null'], format: date-time, description: Of a timed ban. }
