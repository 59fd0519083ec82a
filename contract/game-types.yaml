paths:
  /v1/game-types:
    get:
      operationId: listGameTypes
      x-tokens: [player, seat, invitation, watch, admin]
      tags: [Tools]
      summary: The games, with their rules and options
      responses:
        '200':
          description: Every game.
          content:
            application/json: { schema: { $ref: '#/components/schemas/GameTypeList' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    GameTypeList:
      type: object
      required: [gameTypes]
      properties: { gameTypes: { type: array, items: { $ref: '#/components/schemas/GameTypeInfo' } } }
    OptionSpec:
      type: object
      required: [name, description, type]
      properties:
        name: { type: string }
        description: { type: string }
        type: { type: string, enum: [integer, string, boolean] }
        default: { type: [string, integer] }
        isOn: { type: boolean, description: A boolean option that is true by default. }
        values: { type: array, items: { type: string } }
        minimum: { type: integer }
        maximum: { type: integer }
        splitsLeaderboards: { type: boolean, description: Each value has leaderboards of its own. }
        isDictionary: { type: boolean }
        againstComputer: { type: boolean, description: It matters only in a game against the computer. }
        secret: { type: boolean, description: No answer shows it until the game is over. }
    LevelRatings:
      type: object
      description: Where a game type has `ratings`, that of each level under the usual options.
      additionalProperties: { type: integer }
    GameTypeInfo:
      type: object
      required:
        [
          type,
          name,
          rules,
          board,
          seats,
          turns,
          hiddenInformation,
          hints,
          actions,
          options,
          levels,
          metrics,
          timed,
          daily,
        ]
      properties:
        type: { $ref: '#/components/schemas/GameType' }
        name: { type: string }
        rules: { type: string }
        board: { type: boolean, description: 'It has undo, set positions, records and analysis.' }
        seats: { $ref: '#/components/schemas/Range' }
        turns:
          type: string
          enum: [ordered, free]
          description: With `free` anybody moves at any time, and a newcomer's first move seats them.
        hiddenInformation: { type: boolean }
        hints: { type: boolean }
        actions: { type: array, items: { $ref: '#/components/schemas/Action' } }
        ratings: { $ref: '#/components/schemas/Range' }
        levelRatings: { $ref: '#/components/schemas/LevelRatings' }
        options: { type: array, items: { $ref: '#/components/schemas/OptionSpec' } }
        levels: { type: array, items: { $ref: '#/components/schemas/Level' } }
        metrics: { type: array, items: { $ref: '#/components/schemas/Metric' } }
        timed: { type: boolean, description: 'It has a timer of its own, and takes no clock.' }
        daily: { type: boolean, description: It has a daily challenge. }
        puzzles: { type: boolean, description: It has puzzles. }
        cover: { $ref: '#/components/schemas/Scene' }
