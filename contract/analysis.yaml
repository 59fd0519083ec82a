paths:
  /v1/games/{id}/record:
    get:
      operationId: getRecord
      x-tokens: [player, seat, invitation, watch]
      tags: [Games]
      summary: A board game's moves, for other programs
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - name: format
          in: query
          description: '`pos` by default.'
          schema: { type: string, enum: [pos, psq, sgf] }
      responses:
        '200':
          description: The record.
          content:
            text/plain: { schema: { type: string } }
            application/x-go-sgf: { schema: { type: string } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/analysis:
    post:
      operationId: analysePosition
      x-tokens: [player]
      tags: [Tools]
      summary: Analyse a board position
      description: A position in which the game is over is refused with `game-over`.
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/AnalysisRequest' }
            examples:
              gomoku:
                summary: Black has a forced win
                value: { type: gomoku, moves: h8a1i8a3h9a15i9o1 }
              ticTacToe: { summary: X has taken a corner, value: { type: tic-tac-toe, moves: [a1] } }
      responses:
        '200':
          description: The best moves for the seat on turn.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Analysis' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    MoveList:
      description: Cells in order of play, as a list or as one string such as `h8i9h9` or `1. h8 i9 2. h9`.
      type: [array, string]
      maxItems: 676
      maxLength: 4096
      items: { type: string, maxLength: 100 }
    RecordText:
      description: >-
        In place of `moves`: the text of a psq or SGF file, or a list of moves. Size and rules come from it unless
        `options` say otherwise.
      type: string
      maxLength: 60000
    Notation:
      description: With `gomocup`, a pair of numbers is `x,y` from 0. Without it, the row and then the column, from 1.
      type: string
      enum: [gomocup]
    CreateGame:
      properties:
        record: { $ref: '#/components/schemas/RecordText' }
        notation: { $ref: '#/components/schemas/Notation' }
    Problem:
      properties:
        lines:
          type: array
          description: With `forbidden-move`, the cells of each line that makes the foul which `reason` names.
          items: { type: array, items: { type: string } }
    BoardState:
      properties:
        puzzle: { $ref: '#/components/schemas/Puzzle' }
    Puzzle:
      type: object
      description: The task of a puzzle.
      required: [seat, winIn, stones]
      properties:
        seat: { $ref: '#/components/schemas/Seat' }
        winIn:
          { type: integer, description: "The seat's own moves that the shortest win takes, the winning one included." }
        stones: { type: integer, description: How many of the game's moves were set. }
    AnalysisRequest:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: { $ref: '#/components/schemas/GameType' }
        options: { $ref: '#/components/schemas/GameOptionsRequest' }
        moves: { $ref: '#/components/schemas/MoveList' }
        record: { $ref: '#/components/schemas/RecordText' }
        notation: { $ref: '#/components/schemas/Notation' }
        gameId:
          type: string
          maxLength: 64
          description: A finished game, in place of `options` and `moves`. Its dice and shuffles are then those that it had.
        atMove: { type: integer, minimum: 0, description: 'With `gameId`, how many of its moves have been played.' }
        thinkMs:
          type: integer
          minimum: 1
          description: By default as long as `master` thinks. More than the service's cap (5,000 unless set) is cut to it.
    Analysis:
      type: object
      required: [turn, best]
      properties:
        turn: { $ref: '#/components/schemas/Seat' }
        best:
          type: array
          description: Best first.
          items: { $ref: '#/components/schemas/AnalysedMove' }
        proved: { type: boolean, description: 'The first `winChance` is exact, a draw included.' }
        forcedWin: { $ref: '#/components/schemas/ForcedWin' }
    AnalysedMove:
      type: object
      required: [move, winChance, line]
      properties:
        move: { type: string }
        winChance:
          type: number
          minimum: 0
          maximum: 1
          description: For the seat on turn, a draw counting as half.
        line:
          type: array
          description: The play expected, starting with `move`.
          items: { type: string }
    ForcedWin:
      type: object
      description: Absent unless proved. The line starts with the seat on turn and ends in the winning move.
      required: [seat, line]
      properties:
        seat: { $ref: '#/components/schemas/Seat' }
        line: { type: array, items: { type: string } }
