paths:
  /v1/seasons:
    get:
      operationId: listSeasons
      x-tokens: [player, admin]
      tags: [Leaderboards]
      summary: List seasons, newest first
      parameters:
        - { $ref: '#/components/parameters/Community' }
        - { name: limit, in: query, description: 20 by default., schema: { $ref: '#/components/schemas/PageSize' } }
        - { $ref: '#/components/parameters/Cursor' }
      responses:
        '200':
          description: One page of seasons.
          content:
            application/json: { schema: { $ref: '#/components/schemas/SeasonList' } }
        default: { $ref: '#/components/responses/Problem' }
    post:
      operationId: createSeason
      x-tokens: [admin]
      tags: [Leaderboards]
      summary: End the present season and begin the next
      description: In a room's community or, with no `room`, on the app's own leaderboards. Nothing is removed.
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/CreateSeason' }
            examples: { usual: { summary: Spring begins, value: { room: chat-42, name: Spring } } }
      responses:
        '201':
          description: The season that has begun.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Season' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    ModerationAction: { enum: [season] }
    EventType: { enum: [season.ended] }
    Event:
      properties:
        seasonNumber: { type: integer, description: Of `season.ended`. }
        season: { $ref: '#/components/schemas/Season' }
    RoomSettings:
      properties:
        seasons:
          type: [string, 'null']
          enum: [month, quarter, null]
          description: How often a new season begins by itself. On a ladder, the ladder's own setting holds.
    Room:
      required: [seasons]
      properties:
        seasons: { type: [string, 'null'], enum: [month, quarter, null] }
    CreateSeason:
      type: object
      additionalProperties: false
      properties:
        room: { $ref: '#/components/schemas/RoomName' }
        name: { type: string, minLength: 1, maxLength: 64, description: Of the season that begins. }
        by: { $ref: '#/components/schemas/PlayerId' }
    Season:
      type: object
      required: [number, name, startedAt, endedAt, podium]
      properties:
        number: { type: integer }
        name: { type: [string, 'null'] }
        startedAt:
          {
            type: [string, 'null'],
            format: date-time,
            description: 'Null for the first, which holds all before the second.',
          }
        endedAt: { type: [string, 'null'], format: date-time }
        podium:
          type: array
          description: The first three places by wins in all games. In the present season, those who lead.
          items: { $ref: '#/components/schemas/LeaderboardEntry' }
    SeasonList:
      type: object
      required: [seasons, nextCursor]
      properties:
        seasons: { type: array, items: { $ref: '#/components/schemas/Season' } }
        nextCursor: { type: [string, 'null'] }
