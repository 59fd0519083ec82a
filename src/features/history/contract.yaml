paths:
  /v1/players/{id}/rivals:
    get:
      operationId: listRivals
      x-tokens: [player]
      tags: [Leaderboards]
      summary: A player's record against each rival, the most played first
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
        - { name: limit, in: query, description: 20 by default., schema: { $ref: '#/components/schemas/PageSize' } }
      responses:
        '200':
          description: From the games that counted, for longer than games are kept.
          content:
            application/json: { schema: { $ref: '#/components/schemas/RivalList' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/players/{id}/rivals/{otherId}:
    get:
      operationId: getRival
      x-tokens: [player]
      tags: [Leaderboards]
      summary: A player's record against one other
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
        - { name: otherId, in: path, required: true, schema: { $ref: '#/components/schemas/PlayerId' }, example: bob }
      responses:
        '200':
          description: All counts are 0 if they have never met.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Rival' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/players/{id}/ratings/{type}:
    get:
      operationId: getRatingHistory
      x-tokens: [player]
      tags: [Leaderboards]
      summary: A player's rating over time
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
        - { $ref: '#/components/parameters/GameType' }
      responses:
        '200':
          description: Under the rules that they have played most.
          content:
            application/json: { schema: { $ref: '#/components/schemas/RatingHistory' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    Rival:
      type: object
      required: [playerId, name, won, drawn, lost]
      properties:
        playerId: { type: string, description: The rival. }
        name: { type: [string, 'null'] }
        won: { type: integer, description: Games won against the rival. }
        drawn: { type: integer }
        lost: { type: integer }
    RivalList:
      type: object
      required: [rivals]
      properties:
        rivals: { type: array, items: { $ref: '#/components/schemas/Rival' } }
    RatingHistory:
      type: object
      required: [options, points]
      properties:
        options: { $ref: '#/components/schemas/GameOptions' }
        points:
          type: array
          description: The last rating of each day with a game, oldest first; the latest 1,000.
          items: { $ref: '#/components/schemas/RatingPoint' }
    RatingPoint:
      type: object
      required: [at, rating]
      properties:
        at: { $ref: '#/components/schemas/Time' }
        rating: { type: integer }
    Player:
      required: [guessSpread]
      properties:
        guessSpread: { $ref: '#/components/schemas/GuessSpread' }
    GuessSpread:
      type: object
      description: Of the player's own ranked and daily games of word guess.
      required: [solved, failed]
      properties:
        solved:
          { type: array, description: 'How many were solved in one try, in two, and so on.', items: { type: integer } }
        failed: { type: integer }
