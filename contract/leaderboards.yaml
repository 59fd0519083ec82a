paths:
  /v1/leaderboards/{type}:
    get:
      operationId: getLeaderboard
      tags: [Leaderboards]
      summary: Read a leaderboard
      description:
        Different rules never share a board, so `size`, `variant` and `language` have the defaults that they have
        in a game. Of two equal values the earlier one ranks higher.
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
        - name: period
          in: query
          description: In UTC; `all` by default. Weeks start on Monday, and `last-day` is yesterday. Not for `rating`.
          schema: { $ref: '#/components/schemas/Period' }
        - name: room
          in: query
          description: Only games of this room.
          schema: { $ref: '#/components/schemas/RoomName' }
        - name: around
          in: query
          description: Centre the page on this player. It is empty when they are not on the board.
          schema: { $ref: '#/components/schemas/PlayerId' }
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
  /v1/leaderboards/{type}/players/{id}:
    delete:
      operationId: removeFromLeaderboards
      tags: [Leaderboards]
      summary: Take a player off one game's boards
      description: Their ratings in that game start again. Their games and counts stay.
      parameters:
        - { $ref: '#/components/parameters/GameType' }
        - { $ref: '#/components/parameters/PlayerId' }
      responses:
        '204': { description: They are on none of that game's boards. }
        default: { $ref: '#/components/responses/Problem' }
  /v1/players/{id}:
    get:
      operationId: getPlayer
      tags: [Leaderboards]
      summary: Read a player
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
      responses:
        '200':
          description: The player.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Player' } }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: erasePlayer
      tags: [Leaderboards]
      summary: Erase a player
      description: Aborts their games, makes them anonymous in finished ones and takes them off every board.
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
      responses:
        '204': { description: Nothing is kept about the player. }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    Opponent:
      type: string
      enum: [person, easy, medium, hard, master, rated, adaptive]
    Metric: { type: string, enum: [wins, fewest-moves, rating, score] }
    Period:
      type: string
      enum: [all, day, week, month, last-day, last-week, last-month]
    Leaderboard:
      type: object
      required: [entries, total, startsAt, endsAt, nextCursor]
      properties:
        entries: { type: array, items: { $ref: '#/components/schemas/LeaderboardEntry' } }
        total: { type: integer }
        startsAt: { type: [string, 'null'], format: date-time }
        endsAt: { type: [string, 'null'], format: date-time }
        nextCursor: { type: [string, 'null'] }
    Player:
      type: object
      required: [id, name, stats]
      properties:
        id: { type: string }
        name: { type: [string, 'null'] }
        stats: { $ref: '#/components/schemas/StatsByGame' }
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
      required: [rank, playerId, name, value, achievedAt]
      properties:
        rank: { type: integer }
        playerId: { type: string }
        name: { type: [string, 'null'], description: Null if none was ever sent. }
        value: { type: integer }
        achievedAt: { $ref: '#/components/schemas/Time' }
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
