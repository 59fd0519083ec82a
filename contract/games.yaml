paths:
  /v1/games:
    post:
      operationId: createGame
      x-tokens: [player]
      tags: [Games]
      summary: Create a game
      description: Answers with the only person's view, or else the spectator's.
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/CreateGame' }
            examples:
              gomoku:
                summary: Ann plays Gomoku against the computer
                value: { type: gomoku, players: [{ id: ann, name: Ann }, { computer: hard }] }
              ticTacToe:
                summary: Ann and Bob play tic-tac-toe on a clock
                value:
                  type: tic-tac-toe
                  players:
                    - { id: ann, name: Ann }
                    - { id: bob, name: Bob }
                  clock: { perMoveSeconds: 120 }
              openSeat:
                summary: Renju, with a seat for whoever joins
                value:
                  type: gomoku
                  players:
                    - { id: ann }
                    - { open: true }
                  options: { variant: renju }
              wordBuilder:
                summary: Word builder from a chosen source
                value: { type: word-builder, players: [{ id: ann }], options: { source: celebration } }
              wordBattle:
                summary: A guest plays word battle in Russian
                value: { type: word-battle, options: { language: ru } }
      responses:
        '201': { $ref: '#/components/responses/NewGame' }
        default: { $ref: '#/components/responses/Problem' }
    get:
      operationId: listGames
      x-tokens: [player]
      tags: [Games]
      summary: List games, newest first
      description: Games come in the spectator's view. A page may be short; go on until `nextCursor` is null.
      parameters:
        - name: playerId
          in: query
          description: Games that this player is in or is invited to.
          schema: { $ref: '#/components/schemas/PlayerId' }
        - name: opponentId
          in: query
          description: With `playerId`, their games against one another.
          schema: { $ref: '#/components/schemas/PlayerId' }
        - { name: room, in: query, schema: { $ref: '#/components/schemas/RoomName' } }
        - { name: status, in: query, schema: { $ref: '#/components/schemas/GameStatus' } }
        - { name: type, in: query, schema: { $ref: '#/components/schemas/GameType' } }
        - name: limit
          in: query
          description: 20 by default.
          schema: { $ref: '#/components/schemas/PageSize' }
        - { $ref: '#/components/parameters/Cursor' }
        - name: tournament
          in: query
          description: Games of this tournament.
          schema: { type: string, maxLength: 100 }
        - { $ref: '#/components/parameters/WithScene' }
      responses:
        '200':
          description: One page of games.
          content:
            application/json: { schema: { $ref: '#/components/schemas/GameList' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}:
    get:
      operationId: getGame
      x-tokens: [player, seat, invitation, watch]
      tags: [Games]
      summary: Read a game, or wait for it to change
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/ViewerId' }
        - { $ref: '#/components/parameters/ViewerSeat' }
        - name: atMove
          in: query
          description: A board game as it stood after so many moves.
          schema: { type: integer, minimum: 0 }
        - name: afterVersion
          in: query
          description: Wait until the version is higher. When `waitSeconds` run out, the answer is the game as it stands.
          schema: { type: integer, minimum: 0 }
        - { $ref: '#/components/parameters/WaitSeconds' }
        - { $ref: '#/components/parameters/WithScene' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/board.txt:
    get:
      operationId: getBoardText
      x-tokens: [player, seat, invitation, watch]
      tags: [Games]
      summary: The position as text
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/ViewerId' }
        - { $ref: '#/components/parameters/ViewerSeat' }
        - { $ref: '#/components/parameters/Locale' }
        - { $ref: '#/components/parameters/CacheBuster' }
      responses:
        '200':
          description: The position, for a fixed-width font.
          content: { text/plain: { schema: { type: string } } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/board.png:
    get:
      operationId: getBoardPicture
      x-tokens: [player, seat, invitation, watch]
      tags: [Games]
      summary: The position as a picture
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/ViewerId' }
        - { $ref: '#/components/parameters/ViewerSeat' }
        - { $ref: '#/components/parameters/Locale' }
        - { $ref: '#/components/parameters/CacheBuster' }
      responses:
        '200':
          description: The position, sized for a phone.
          content:
            image/png: { schema: { type: string, format: binary } }
            # For client generators that know no image types.
            application/octet-stream: { schema: { type: string, format: binary } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/join:
    post:
      operationId: joinGame
      x-tokens: [player, seat, invitation]
      tags: [Games]
      summary: Take the open seat
      description:
        The game starts when no seat is open. Without an `id` the newcomer is a guest. A seat token joins its own
        seat, as the player that it is reserved for or else as a guest.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/JoinRequest' }
            examples: { bob: { summary: Bob joins, value: { id: bob, name: Bob } } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/abort:
    post:
      operationId: abortGame
      x-tokens: [player, seat]
      tags: [Moves]
      summary: Call a game off with no result
      description:
        A player may only before both sides have moved, and somebody invited may turn the invitation down. The app
        may at any time, with `force`.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/AbortCommand' }
            examples:
              onlyPerson: { summary: The only person seated, value: {} }
              force: { summary: The app calls it off, value: { force: true } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/rematch:
    post:
      operationId: rematchGame
      x-tokens: [player, seat]
      tags: [Games]
      summary: Start the next round
      description: The same players and options, with the running score carried. A second call returns the same game. An
        unfinished game is first resigned for the caller.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/RematchCommand' }
            examples:
              swap: { summary: Seats swapped, value: {} }
              sameSeats: { summary: Seats as they were, value: { swap: false } }
      responses:
        '201': { $ref: '#/components/responses/NewGame' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/claim:
    post:
      operationId: claimWin
      tags: [Leaderboards]
      summary: Sign a guest's win
      description: Puts a guest's win over the computer on `fewest-moves`, once. It must be an unassisted win by play,
        unranked only for want of an id. Not for seat tokens.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ClaimRequest' }
            examples: { ann: { summary: Ann signs, value: { id: ann, name: Ann } } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/games/{id}/begin:
    post:
      operationId: beginGame
      x-tokens: [player, seat]
      tags: [Games]
      summary: Start with those who have come
      description: The first person seated drops the seats that are still open, if enough are taken.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/VersionedCommand' }
            examples: { usual: { summary: Ann begins, value: { playerId: ann } } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    Metadata:
      type: object
      description: Your own JSON, up to 1 KiB. The app sees it, and tokens do not.
      additionalProperties: true
    GameOptions:
      type: object
      description: The options of the game's type, which `GET /v1/game-types` lists.
    GameOptionsRequest:
      type: object
      description: Each game takes its own, and refuses the others'. `GET /v1/game-types` lists them.
      additionalProperties: false
    SeatHolder:
      type: object
      description: A person (a guest, without an `id`), a computer, or an open seat.
      properties: &seatHolder
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/PlayerName' }
        computer: { $ref: '#/components/schemas/Computer' }
        rating:
          type: integer
          description: The strength of a `rated` computer, or that which an `adaptive` one took.
        open: { type: boolean, description: Somebody is still to `join`. }
        reservedFor: { $ref: '#/components/schemas/PlayerId' }
    SeatHolderRequest:
      type: object
      description: A person (a guest, without an `id`), a computer, or an open seat. What was read can be sent back.
      additionalProperties: false
      properties: *seatHolder
    CreateGame:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: { $ref: '#/components/schemas/GameType' }
        players:
          type: array
          description: In order of play. A missing first seat is a guest, and others that the game needs are the `medium` computer.
          maxItems: 200
          items: { $ref: '#/components/schemas/SeatHolderRequest' }
        options: { $ref: '#/components/schemas/GameOptionsRequest' }
        randomFirst: { type: boolean, description: Toss for the first seat. }
        allowUndo: { type: boolean, description: True by default. Only board games have undo. }
        computerReply:
          type: string
          enum: [auto, manual]
          description: '`auto` (default) answers within the same call; `manual` moves only on `computer-move`.'
        clock: { $ref: '#/components/schemas/ClockRequest' }
        metadata: { $ref: '#/components/schemas/Metadata' }
        room: { $ref: '#/components/schemas/RoomName' }
        ranked: { type: boolean, description: False keeps the game off the leaderboards. }
        seed:
          type: string
          maxLength: 256
          description: Makes the deal and the computer's choices repeatable, and the game unranked.
        moves: { $ref: '#/components/schemas/MoveList' }
    AbortCommand:
      type: object
      additionalProperties: false
      properties:
        force: { type: boolean, description: Not for seat tokens. }
        playerId: { $ref: '#/components/schemas/PlayerId' }
        seat: { $ref: '#/components/schemas/Seat' }
        version: { $ref: '#/components/schemas/ExpectedVersion' }
    RematchCommand:
      type: object
      additionalProperties: false
      properties:
        swap: { type: boolean, description: True by default. }
        playerId: { $ref: '#/components/schemas/PlayerId' }
        seat: { $ref: '#/components/schemas/Seat' }
    JoinRequest:
      type: object
      additionalProperties: false
      properties:
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/PlayerName' }
        invitation:
          type: string
          maxLength: 300
          description: An invitation, for a caller that has a key or a token of its own.
    ClaimRequest:
      type: object
      additionalProperties: false
      required: [id]
      properties:
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/PlayerName' }
    Game:
      type: object
      required:
        [
          id,
          type,
          options,
          status,
          version,
          turn,
          toMove,
          viewer,
          ranked,
          unrankedReason,
          assisted,
          players,
          moves,
          state,
          result,
          offer,
          deadline,
          clock,
          allowUndo,
          computerReply,
          room,
          series,
          rematchId,
          links,
          createdAt,
          finishedAt,
        ]
      properties:
        id: { type: string }
        type: { $ref: '#/components/schemas/GameType' }
        options: { $ref: '#/components/schemas/GameOptions' }
        status: { $ref: '#/components/schemas/GameStatus' }
        version: { type: integer, description: 'Rises with every change, undo included.' }
        turn:
          type: [integer, 'null']
          description: Null unless the game is active and one seat alone may act.
        toMove:
          type: array
          description: The seats that may act now. Where turns are free, that is all who are in play.
          items: { $ref: '#/components/schemas/Seat' }
        isFree: { type: boolean, description: 'The game is active and waits for nobody: anybody moves at any time.' }
        takesNewcomers:
          {
            type: boolean,
            description: "The game is active and has room for more: a newcomer's first move seats them.",
          }
        teams:
          type: array
          description: Each seat's team, in a game that has teams. One team of all is a co-operative game.
          items: { type: integer }
        viewer:
          type: [integer, 'null']
          description: Whose view this is; null for a spectator.
        ranked: { type: boolean }
        unrankedReason: { anyOf: [{ $ref: '#/components/schemas/UnrankedReason' }, { type: 'null' }] }
        voidedInRoom:
          type: boolean
          description: It was voided on its room's leaderboards, and counts in the app alone.
        assisted:
          type: boolean
          description: Undo or a hint was used against the computer, so only a loss counts.
        players: { type: array, items: { $ref: '#/components/schemas/SeatHolder' } }
        moves: { type: array, items: { $ref: '#/components/schemas/Move' } }
        state: { description: Its shape is the game's own. }
        result: { anyOf: [{ $ref: '#/components/schemas/Result' }, { type: 'null' }] }
        offer: { anyOf: [{ $ref: '#/components/schemas/Offer' }, { type: 'null' }] }
        deadline:
          type: [string, 'null']
          format: date-time
          description: When the game ends if nobody acts, by its clock or as idle. Null while the computer is replying.
        clock: { anyOf: [{ $ref: '#/components/schemas/Clock' }, { type: 'null' }] }
        timeLeft:
          type: array
          description: "With a bank: each seat's seconds, as the present turn began."
          items: { type: number }
        left:
          type: array
          description: The seats that dropped out while the rest played on, the earliest first.
          items: { $ref: '#/components/schemas/Seat' }
        metadata: { $ref: '#/components/schemas/Metadata' }
        scene: { $ref: '#/components/schemas/Scene' }
        allowUndo: { type: boolean }
        computerReply: { type: string, enum: [auto, manual] }
        room: { type: [string, 'null'] }
        series: { $ref: '#/components/schemas/Series' }
        rematchId: { type: [string, 'null'], description: 'The next round, once there is one.' }
        links: { $ref: '#/components/schemas/GameLinks' }
        createdAt: { $ref: '#/components/schemas/Time' }
        finishedAt: { type: [string, 'null'], format: date-time }
        tournamentId: { type: string }
        token:
          type: string
          description: "Only in the answer to joining by an invitation: the joiner's own seat token."
    Move:
      type: object
      description: A hidden move has `seat` and `hidden` alone. Any other has `at`.
      required: [seat]
      properties:
        hidden: { type: boolean, description: 'The viewer may not know what was played, or not yet.' }
        seat: { $ref: '#/components/schemas/Seat' }
        move: { type: string }
        crude:
          type: boolean
          description: The word is offensive or denied. Scenes, boards and chat mask it, and a client should too.
        action: { $ref: '#/components/schemas/Action' }
        at: { $ref: '#/components/schemas/Time' }
    Result:
      type: object
      required: [winner, winners, reason, places, ratings]
      properties:
        winner:
          type: [integer, 'null']
          description: Null unless one seat is first alone. A game for one has a winner only if it was won.
        winners:
          type: array
          description: Every seat that won, such as a whole team. Empty after a draw.
          items: { $ref: '#/components/schemas/Seat' }
        reason: { $ref: '#/components/schemas/EndReason' }
        places:
          type: array
          description: 'One a seat: 1 is best, and ties share one.'
          items: { type: integer }
        ratings:
          type: array
          description: One a seat; null for one whose rating did not change.
          items: { anyOf: [{ $ref: '#/components/schemas/RatingChange' }, { type: 'null' }] }
        failed: { type: boolean, description: 'Everybody lost, to the game itself.' }
        fault: { type: boolean, description: It was aborted because the game's module failed. }
    RatingChange:
      type: object
      required: [before, after]
      properties: { before: { type: integer }, after: { type: integer } }
    Offer:
      type: object
      required: [kind, seat]
      properties:
        kind: { type: string, enum: [undo, draw] }
        seat: { $ref: '#/components/schemas/Seat' }
    GameList:
      type: object
      required: [games, nextCursor]
      properties:
        games: { type: array, items: { $ref: '#/components/schemas/Game' } }
        nextCursor: { type: [string, 'null'] }
    Series:
      type: object
      required: [round, wins, draws]
      properties:
        round: { type: integer }
        wins:
          type: array
          description: By this round's seats, counting this round once it has ended.
          items: { type: integer }
        draws: { type: integer }
    GameLinks:
      type: object
      required: [board, picture, leaderboard]
      properties:
        board: { type: string }
        picture: { type: string }
        leaderboard: { type: string }
    NoState:
      type: object
      maxProperties: 0
      description: The position is withheld, as a daily game's is from others, or its game is not loaded.
