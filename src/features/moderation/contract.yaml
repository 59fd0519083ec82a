tags:
  - { name: Moderation, description: 'Ban, void and start a season.' }
paths:
  /v1/bans:
    get:
      operationId: listBans
      tags: [Moderation]
      summary: List bans, earliest first
      description: Those of one room or, with no `room`, those from the whole app.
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
      tags: [Moderation]
      summary: Ban a player
      description: They get `banned`, the chat ignores them, and they forfeit their tournaments. Their results stay.
      parameters:
        - { $ref: '#/components/parameters/BannedId' }
        - { $ref: '#/components/parameters/OnlyRoom' }
      responses:
        '204': { description: They are banned. }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: liftBan
      tags: [Moderation]
      summary: Lift a ban
      description: A room's ban and the app's are lifted separately.
      parameters:
        - { $ref: '#/components/parameters/BannedId' }
        - { $ref: '#/components/parameters/OnlyRoom' }
      responses:
        '204': { description: There is no such ban. }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/void:
    post:
      operationId: voidGame
      tags: [Moderation]
      summary: Take a finished game out of every count
      description:
        Its wins, changes of rating, records, streak and tournament points are taken back, once, and it becomes unranked.
        With `room` it leaves that room's leaderboards and tournament alone, and still counts in the app.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/OnlyRoom' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
components:
  parameters:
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
      required: [playerId, name, room, bannedAt]
      properties:
        playerId: { type: string }
        name: { type: [string, 'null'] }
        room: { type: [string, 'null'] }
        bannedAt: { $ref: '#/components/schemas/Time' }
