paths:
  /v1/puzzles/{type}/games:
    post:
      operationId: playPuzzle
      x-tokens: [player]
      tags: [Games]
      summary: The player's next puzzle
      description: A position with a proved win, as a game against the computer. An unfinished one is given again, with 200.
      parameters:
        - { name: type, in: path, required: true, schema: { $ref: '#/components/schemas/GameType' }, example: gomoku }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/PuzzleRequest' }
            examples:
              ann: { summary: Ann asks for one, value: { id: ann, name: Ann } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        '201': { $ref: '#/components/responses/NewGame' }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    PuzzleRequest:
      type: object
      description: "`id` is required, but for a player's token."
      additionalProperties: false
      properties:
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/PlayerName' }
        room: { $ref: '#/components/schemas/RoomName' }
    Game:
      properties:
        puzzle: { $ref: '#/components/schemas/PuzzleNote' }
    PuzzleNote:
      type: object
      required: [rating]
      properties:
        rating: { type: integer, description: How hard the puzzle is. }
        gameId: { type: string, description: The player's own game in which they missed this win. }
        playerRating: { $ref: '#/components/schemas/RatingChange' }
    Player:
      required: [puzzleRating]
      properties:
        puzzleRating: { type: [integer, 'null'], description: Null until they have finished a puzzle. }
