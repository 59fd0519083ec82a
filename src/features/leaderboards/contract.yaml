paths:
  /v1/leaderboards/{type}:
    get:
      operationId: getLeaderboard
      x-tokens: [player]
      tags: [Leaderboards]
      summary: Read a leaderboard
      description:
        Different rules never share a leaderboard, so options such as `size` have the defaults that they have in a
        game. Equal values share a `place`, and the earlier has the higher `rank`.
      parameters:
        - { $ref: '#/components/parameters/GameType' }
        - name: metric
          in: query
          description: '`wins` by default.'
          schema: { $ref: '#/components/schemas/Metric' }
        - name: against
          in: query
          description: Narrows `wins`. For `fewest-moves` it is a level, `medium` by default. Not for `rating`.
          schema: { $ref: '#/components/schemas/Opponent' }
        - { $ref: '#/components/parameters/Period' }
        - { $ref: '#/components/parameters/Season' }
        - name: room
          in: query
          description: Only games of this room.
          schema: { $ref: '#/components/schemas/RoomName' }
        - { $ref: '#/components/parameters/Around' }
        - name: limit
          in: query
          description: 10 by default.
          schema: { $ref: '#/components/schemas/PageSize' }
        - { $ref: '#/components/parameters/Cursor' }
      responses:
        '200':
          description: One page of the board.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Leaderboard' } }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: startSeason
      tags: [Moderation]
      summary: Empty one game's leaderboards
      description:
        Ratings included, in one room or else the app's own. Players' counts and past seasons stay. To lose nothing, use
        `POST /v1/seasons`.
      parameters:
        - { $ref: '#/components/parameters/GameType' }
        - { $ref: '#/components/parameters/OnlyRoom' }
      responses:
        '204': { description: The leaderboards are empty. }
        default: { $ref: '#/components/responses/Problem' }
  /v1/leaderboards/{type}/players/{id}:
    delete:
      operationId: removeFromLeaderboards
      tags: [Leaderboards]
      summary: Take a player off one game's boards
      description: Their ratings in that game start again. Their games and counts stay.
      parameters:
        - { $ref: '#/components/parameters/GameType' }
        - { $ref: '#/components/parameters/PlayerId' }
        - { $ref: '#/components/parameters/OnlyRoom' }
        - { $ref: '#/components/parameters/By' }
      responses:
        '204': { description: They are on none of that game's boards. }
        default: { $ref: '#/components/responses/Problem' }
  /v1/leaderboards/all:
    get:
      operationId: getAllGamesLeaderboard
      x-tokens: [player]
      tags: [Leaderboards]
      summary: Read the wins in every game together
      parameters:
        - { $ref: '#/components/parameters/Period' }
        - { $ref: '#/components/parameters/Season' }
        - { $ref: '#/components/parameters/OnlyRoom' }
        - { $ref: '#/components/parameters/Around' }
        - { name: metric, in: query, schema: { type: string, enum: [wins] } }
        - name: limit
          in: query
          description: 10 by default.
          schema: { $ref: '#/components/schemas/PageSize' }
        - { $ref: '#/components/parameters/Cursor' }
      responses:
        '200':
          description: One page of the leaderboard.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Leaderboard' } }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: startSeasonInAllGames
      tags: [Moderation]
      summary: Empty every game's leaderboards
      parameters:
        - { $ref: '#/components/parameters/OnlyRoom' }
      responses:
        '204': { description: The leaderboards are empty. }
        default: { $ref: '#/components/responses/Problem' }
  /v1/leaderboards/all/players/{id}:
    delete:
      operationId: removeFromAllLeaderboards
      x-tokens: [admin]
      tags: [Leaderboards]
      summary: Take a player off every game's leaderboards
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
        - { $ref: '#/components/parameters/OnlyRoom' }
        - { $ref: '#/components/parameters/By' }
      responses:
        '204': { description: They are on none. }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    Opponent:
      type: string
      enum: [person, easy, medium, hard, master, rated, adaptive]
    Metric: { type: string, enum: [wins, fewest-moves, rating, score] }
    Period:
      type: string
      enum: [all, day, week, month, last-day, last-week, last-month, season, last-season]
    ModerationAction: { enum: [remove, empty] }
    Leaderboard:
      type: object
      required: [entries, total, startsAt, endsAt, nextCursor]
      properties:
        entries: { type: array, items: { $ref: '#/components/schemas/LeaderboardEntry' } }
        total: { type: integer }
        season: { type: integer, description: On a season's board. }
        startsAt: { type: [string, 'null'], format: date-time }
        endsAt: { type: [string, 'null'], format: date-time }
        nextCursor: { type: [string, 'null'] }
    Player:
      required: [stats]
      properties:
        stats: { $ref: '#/components/schemas/StatsByGame' }
    EventType: { enum: [period.ended] }
    Event:
      properties:
        period: { $ref: '#/components/schemas/EndedPeriod' }
        podium:
          type: array
          description: 'Of `period.ended`: the first three places by wins in all games.'
          items: { $ref: '#/components/schemas/LeaderboardEntry' }
    EndedPeriod:
      type: object
      required: [unit, date]
      properties:
        unit: { type: string, enum: [day, week, month] }
        date: { type: string, description: Its first day. }
    PlayerStats:
      type: object
      required: [played, won, drawn, lost, winRate, rating, ratings]
      properties:
        played: { type: integer }
        won: { type: integer }
        drawn: { type: integer }
        lost: { type: integer }
        winRate: { type: number, minimum: 0, maximum: 1 }
        rating:
          type: [integer, 'null']
          description: Under the rules that they have played most.
        ratings:
          type: array
          description: One for each set of rules played.
          items: { $ref: '#/components/schemas/PlayerRating' }
    LeaderboardEntry:
      type: object
      required: [rank, playerId, name, value, achievedAt, place]
      properties:
        rank: { type: integer }
        playerId: { type: string }
        name: { type: [string, 'null'], description: Null if none was ever sent. }
        value: { type: integer }
        achievedAt: { $ref: '#/components/schemas/Time' }
        place:
          { type: [integer, 'null'], description: 'Equal values share it: 1, 1, 3. A provisional rating has none.' }
        provisional: { type: boolean, description: A rating from too few recent games or opponents to trust. }
    StatsByGame:
      type: object
      description: Under each game type, the games that counted.
      additionalProperties: { $ref: '#/components/schemas/PlayerStats' }
    PlayerRating:
      type: object
      required: [options, rating, deviation, games]
      properties:
        options: { $ref: '#/components/schemas/GameOptions' }
        rating: { type: integer }
        deviation: { type: integer }
        games: { type: integer }
        provisional: { type: boolean, description: A rating from too few games or opponents to trust. }
    UnrankedReason: { enum: [pair-limit] }
  parameters:
    Season:
      name: season
      in: query
      description: A season by its number, in place of a `period`.
      schema: { type: integer, minimum: 1, maximum: 1000 }
    Period:
      name: period
      in: query
      description: "`all` by default. Periods turn in the room's time zone, or the service's. Weeks start on Monday, and
        `last-day` is yesterday. Not for `rating`."
      schema: { $ref: '#/components/schemas/Period' }
