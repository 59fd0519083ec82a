tags:
  - { name: Daily, description: "One challenge a day, the same for all of an app's players." }
paths:
  /v1/dailies/{type}/games:
    post:
      operationId: playDaily
      x-tokens: [player]
      tags: [Daily]
      summary: The player's one game of today
      description: Until the day ends, only the player's own view has its moves and state.
      parameters:
        - { $ref: '#/components/parameters/DailyType' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/DailyRequest' }
            examples:
              ann: { summary: Ann plays, value: { id: ann, name: Ann } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        '201': { $ref: '#/components/responses/NewGame' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/dailies/{type}:
    get:
      operationId: getDaily
      x-tokens: [player]
      tags: [Daily]
      summary: Read a day's leaderboard
      parameters:
        - { $ref: '#/components/parameters/DailyType' }
        - { name: language, in: query, schema: { $ref: '#/components/schemas/Language' } }
        - name: date
          in: query
          description: Today by default. A day is kept for a month.
          schema: { type: string, pattern: '^\d{4}-\d{2}-\d{2}$' }
        - { $ref: '#/components/parameters/OnlyRoom' }
        - { $ref: '#/components/parameters/Around' }
        - { name: limit, in: query, description: 10 by default., schema: { $ref: '#/components/schemas/PageSize' } }
        - { $ref: '#/components/parameters/Cursor' }
      responses:
        '200':
          description: Those who met the challenge, best first.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Daily' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  parameters:
    DailyType:
      { name: type, in: path, required: true, schema: { $ref: '#/components/schemas/GameType' }, example: gomoku }
  schemas:
    UnrankedReason: { enum: [daily] }
    EventType: { enum: [daily.started] }
    Event:
      properties:
        date: { type: string, description: Of `daily.started`. }
    DailyRequest:
      type: object
      description: "`id` is required, but for a player's token."
      additionalProperties: false
      properties:
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/PlayerName' }
        language: { $ref: '#/components/schemas/Language' }
        room: { $ref: '#/components/schemas/RoomName' }
    Daily:
      type: object
      required: [date, endsAt, best, entries, total, nextCursor]
      properties:
        date: { type: string }
        endsAt: { $ref: '#/components/schemas/Time' }
        best: { type: string, enum: [most, fewest], description: 'Whether values are points, or moves.' }
        entries: { type: array, items: { $ref: '#/components/schemas/LeaderboardEntry' } }
        total: { type: integer }
        nextCursor: { type: [string, 'null'] }
    Game:
      properties:
        daily: { $ref: '#/components/schemas/DailyNote' }
    DailyNote:
      type: object
      required: [date, share]
      properties:
        date: { type: string }
        share: { type: [string, 'null'], description: A few lines that give nothing away; null until the game ends. }
    Player:
      required: [streaks]
      properties:
        streaks: { $ref: '#/components/schemas/StreaksByGame' }
    StreaksByGame:
      type: object
      description: Under each game type, the days in a row on which its daily challenge was met.
      additionalProperties: { $ref: '#/components/schemas/Streak' }
    Streak:
      type: object
      required: [current, best]
      properties:
        current: { type: integer }
        best: { type: integer }
