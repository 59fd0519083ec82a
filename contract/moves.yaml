paths:
  /v1/games/{id}/moves:
    post:
      operationId: makeMove
      x-tokens: [player, seat]
      tags: [Moves]
      summary: Make a move
      description:
        'Moves are read as people type them: `h8`, `H 8`, `8 8` (row, then column), `5` on the 3×3 board, or a word
        in any case. An `auto` computer replies within the same call. An illegal move costs nothing.'
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/MoveRequest' }
            examples:
              cell: { summary: A cell on a board, value: { move: b2 } }
              namedPlayer:
                summary: Between two people, say who moves
                value: { move: a1, playerId: ann }
              word:
                summary: A word, in a game made from the source "celebration"
                value: { move: table }
              shuffle: { summary: New shared letters in a word battle, value: { action: shuffle } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/computer-move:
    post:
      operationId: makeComputerMove
      x-tokens: [player, seat]
      tags: [Moves]
      summary: Make the computer on turn move
      description: 'For games with `computerReply: manual`. After a shuffle the computer goes on until its turn is over.'
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/VersionedCommand' }
            examples: { now: { summary: Move now, value: {} } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/hint:
    post:
      operationId: getHint
      x-tokens: [player, seat]
      tags: [Moves]
      summary: Ask for a suggestion
      description:
        Only for the seat on turn. Against the computer it makes the game `assisted`; between two people it needs
        an unranked game.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/VersionedCommand' }
            examples:
              onlyPerson: { summary: The only person seated, value: {} }
              ann: { summary: Ann acts, value: { playerId: ann } }
      responses:
        '200':
          description: The suggestion, which is not played.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Hint' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/undo:
    post:
      operationId: undoMove
      x-tokens: [player, seat]
      tags: [Moves]
      summary: Take back a move
      description: "Returns a board game to the asker's last turn: at once against the computer, which makes the game
        `assisted`. Between two people the first call offers, the other's accepts or declines, and a move withdraws the
        offer."
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/OfferCommand' }
            examples:
              onlyPerson: { summary: The only person seated, value: {} }
              decline: { summary: Bob says no, value: { playerId: bob, decline: true } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/draw:
    post:
      operationId: offerDraw
      x-tokens: [player, seat]
      tags: [Moves]
      summary: Offer, accept or decline a draw
      description: Between two people. The first call offers, the other's accepts or declines, and a move withdraws the offer.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/OfferCommand' }
            examples:
              offer: { summary: Ann offers or accepts, value: { playerId: ann } }
              decline: { summary: Bob says no, value: { playerId: bob, decline: true } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/resign:
    post:
      operationId: resignGame
      x-tokens: [player, seat]
      tags: [Moves]
      summary: Give up
      description: Between two, the other seat wins. Among more, the seat drops out and the rest play on.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/VersionedCommand' }
            examples:
              onlyPerson: { summary: The only person seated, value: {} }
              ann: { summary: Ann acts, value: { playerId: ann } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    VersionedCommand:
      type: object
      additionalProperties: false
      properties:
        playerId: { $ref: '#/components/schemas/PlayerId' }
        seat: { $ref: '#/components/schemas/Seat' }
        version: { $ref: '#/components/schemas/ExpectedVersion' }
    MoveRequest:
      type: object
      description: Either `move` or `action`.
      additionalProperties: false
      properties:
        move: { type: string, maxLength: 200, description: A cell or a word. }
        name: { $ref: '#/components/schemas/PlayerName' }
        action: { $ref: '#/components/schemas/Action' }
        playerId: { $ref: '#/components/schemas/PlayerId' }
        seat: { $ref: '#/components/schemas/Seat' }
        version: { $ref: '#/components/schemas/ExpectedVersion' }
    OfferCommand:
      type: object
      additionalProperties: false
      properties:
        decline:
          type: boolean
          description: Turn the other's offer down, or withdraw one's own.
        playerId: { $ref: '#/components/schemas/PlayerId' }
        seat: { $ref: '#/components/schemas/Seat' }
        version: { $ref: '#/components/schemas/ExpectedVersion' }
    Hint:
      type: object
      required: [game]
      properties:
        move: { type: string }
        action: { $ref: '#/components/schemas/Action' }
        game: { $ref: '#/components/schemas/Game' }
