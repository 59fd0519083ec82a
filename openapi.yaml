# Made from contract/ and the games' own schemas by `npm run generate`.
openapi: 3.1.0
info:
  title: Parlor
  version: 1.1.0
  license:
    name: MIT
    identifier: MIT
  description: |
    Hosts board and word games for chat bots and small apps.
    To try it: **create a game**, copy its `id`, and **make a move**.

    - A body is read as JSON whatever its `Content-Type`, and an empty one is `{}`. Unknown fields and query parameters
      are refused.
    - A command names who acts with `playerId` or `seat`, and may leave them out when one person is seated.
    - Every error is `application/problem+json` with a stable `code`. A refused request changes nothing; only after
      `store-unavailable` may the change have been made.
    - Every `POST` takes an `Idempotency-Key`, which makes it safe to send again.
    - An operation's `x-tokens` lists the kinds of token that may call it. Any other needs the app's key.
    - Answers may gain fields and enum values in later releases: ignore those that you do not know.
servers:
  - url: .
security:
  - bearer: []
  - {}
tags:
  - name: Games
    description: Create, find and look at games.
  - name: Moves
    description: Play a game.
  - name: Leaderboards
    description: Rankings and players.
  - name: Chat
    description: Host every game in a chat with one call.
  - name: Tools
    description: Rules, analysis, words and the event feed.
  - name: Service
    description: For operators. These need no key.
  - name: Daily
    description: One challenge a day, the same for all of an app's players.
  - name: Moderation
    description: Ban, void, deny words and read the log.
  - name: Community
    description: Who plays, and the admin page.
  - name: Tournaments
    description: Rounds that pair and advance by themselves.
paths:
  /v1/games:
    post:
      operationId: createGame
      x-tokens:
        - player
      tags:
        - Games
      summary: Create a game
      description: Answers with the only person's view, or else the spectator's.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateGame'
            examples:
              gomoku:
                summary: Ann plays Gomoku against the computer
                value:
                  type: gomoku
                  players:
                    - id: ann
                      name: Ann
                    - computer: hard
              ticTacToe:
                summary: Ann and Bob play tic-tac-toe on a clock
                value:
                  type: tic-tac-toe
                  players:
                    - id: ann
                      name: Ann
                    - id: bob
                      name: Bob
                  clock:
                    perMoveSeconds: 120
              openSeat:
                summary: Renju, with a seat for whoever joins
                value:
                  type: gomoku
                  players:
                    - id: ann
                    - open: true
                  options:
                    variant: renju
              wordBuilder:
                summary: Word builder from a chosen source
                value:
                  type: word-builder
                  players:
                    - id: ann
                  options:
                    source: celebration
              wordBattle:
                summary: A guest plays word battle in Russian
                value:
                  type: word-battle
                  options:
                    language: ru
              tic-tac-toe:
                summary: Tic-tac-toe
                value:
                  type: tic-tac-toe
              connect-four:
                summary: Connect Four
                value:
                  type: connect-four
              word-builder:
                summary: Word builder
                value:
                  type: word-builder
              word-battle:
                summary: Word battle
                value:
                  type: word-battle
              word-race:
                summary: Word race
                value:
                  type: word-race
              word-guess:
                summary: Word guess
                value:
                  type: word-guess
              word-quest:
                summary: Word quest
                value:
                  type: word-quest
              reversi:
                summary: Reversi
                value:
                  type: reversi
              battleship:
                summary: Battleship
                value:
                  type: battleship
              rock-paper-scissors:
                summary: Rock-paper-scissors
                value:
                  type: rock-paper-scissors
              hangman:
                summary: Hangman
                value:
                  type: hangman
              word-spies:
                summary: Word spies
                value:
                  type: word-spies
      responses:
        '201':
          $ref: '#/components/responses/NewGame'
        default:
          $ref: '#/components/responses/Problem'
    get:
      operationId: listGames
      x-tokens:
        - player
      tags:
        - Games
      summary: List games, newest first
      description: Games come in the spectator's view. A page may be short; go on until `nextCursor` is null.
      parameters:
        - name: playerId
          in: query
          description: Games that this player is in or is invited to.
          schema:
            $ref: '#/components/schemas/PlayerId'
        - name: opponentId
          in: query
          description: With `playerId`, their games against one another.
          schema:
            $ref: '#/components/schemas/PlayerId'
        - name: room
          in: query
          schema:
            $ref: '#/components/schemas/RoomName'
        - name: status
          in: query
          schema:
            $ref: '#/components/schemas/GameStatus'
        - name: type
          in: query
          schema:
            $ref: '#/components/schemas/GameType'
        - name: limit
          in: query
          description: 20 by default.
          schema:
            $ref: '#/components/schemas/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - name: tournament
          in: query
          description: Games of this tournament.
          schema:
            type: string
            maxLength: 100
        - $ref: '#/components/parameters/WithScene'
      responses:
        '200':
          description: One page of games.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}:
    get:
      operationId: getGame
      x-tokens:
        - player
        - seat
        - invitation
        - watch
      tags:
        - Games
      summary: Read a game, or wait for it to change
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/ViewerId'
        - $ref: '#/components/parameters/ViewerSeat'
        - name: atMove
          in: query
          description: A board game as it stood after so many moves.
          schema:
            type: integer
            minimum: 0
        - name: afterVersion
          in: query
          description: Wait until the version is higher. When `waitSeconds` run out, the answer is the game as it stands.
          schema:
            type: integer
            minimum: 0
        - $ref: '#/components/parameters/WaitSeconds'
        - $ref: '#/components/parameters/WithScene'
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/board.txt:
    get:
      operationId: getBoardText
      x-tokens:
        - player
        - seat
        - invitation
        - watch
      tags:
        - Games
      summary: The position as text
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/ViewerId'
        - $ref: '#/components/parameters/ViewerSeat'
        - $ref: '#/components/parameters/Locale'
        - $ref: '#/components/parameters/CacheBuster'
      responses:
        '200':
          description: The position, for a fixed-width font.
          content:
            text/plain:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/board.png:
    get:
      operationId: getBoardPicture
      x-tokens:
        - player
        - seat
        - invitation
        - watch
      tags:
        - Games
      summary: The position as a picture
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/ViewerId'
        - $ref: '#/components/parameters/ViewerSeat'
        - $ref: '#/components/parameters/Locale'
        - $ref: '#/components/parameters/CacheBuster'
      responses:
        '200':
          description: The position, sized for a phone.
          content:
            image/png:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/join:
    post:
      operationId: joinGame
      x-tokens:
        - player
        - seat
        - invitation
      tags:
        - Games
      summary: Take the open seat
      description: The game starts when no seat is open. Without an `id` the newcomer is a guest. A seat token joins its own
        seat, as the player that it is reserved for or else as a guest.
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
            examples:
              bob:
                summary: Bob joins
                value:
                  id: bob
                  name: Bob
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/abort:
    post:
      operationId: abortGame
      x-tokens:
        - player
        - seat
      tags:
        - Moves
      summary: Call a game off with no result
      description: A player may only before both sides have moved, and somebody invited may turn the invitation down. The app
        may at any time, with `force`.
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AbortCommand'
            examples:
              onlyPerson:
                summary: The only person seated
                value: {}
              force:
                summary: The app calls it off
                value:
                  force: true
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/rematch:
    post:
      operationId: rematchGame
      x-tokens:
        - player
        - seat
      tags:
        - Games
      summary: Start the next round
      description: The same players and options, with the running score carried. A second call returns the same game. An
        unfinished game is first resigned for the caller.
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchCommand'
            examples:
              swap:
                summary: Seats swapped
                value: {}
              sameSeats:
                summary: Seats as they were
                value:
                  swap: false
      responses:
        '201':
          $ref: '#/components/responses/NewGame'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/claim:
    post:
      operationId: claimWin
      tags:
        - Leaderboards
      summary: Sign a guest's win
      description: Puts a guest's win over the computer on `fewest-moves`, once. It must be an unassisted win by play,
        unranked only for want of an id. Not for seat tokens.
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimRequest'
            examples:
              ann:
                summary: Ann signs
                value:
                  id: ann
                  name: Ann
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/begin:
    post:
      operationId: beginGame
      x-tokens:
        - player
        - seat
      tags:
        - Games
      summary: Start with those who have come
      description: The first person seated drops the seats that are still open, if enough are taken.
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedCommand'
            examples:
              usual:
                summary: Ann begins
                value:
                  playerId: ann
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/moves:
    post:
      operationId: makeMove
      x-tokens:
        - player
        - seat
      tags:
        - Moves
      summary: Make a move
      description: 'Moves are read as people type them: `h8`, `H 8`, `8 8` (row, then column), `5` on the 3×3 board, or a word
        in any case. An `auto` computer replies within the same call. An illegal move costs nothing.'
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              cell:
                summary: A cell on a board
                value:
                  move: b2
              namedPlayer:
                summary: Between two people, say who moves
                value:
                  move: a1
                  playerId: ann
              word:
                summary: A word, in a game made from the source "celebration"
                value:
                  move: table
              shuffle:
                summary: New shared letters in a word battle
                value:
                  action: shuffle
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/computer-move:
    post:
      operationId: makeComputerMove
      x-tokens:
        - player
        - seat
      tags:
        - Moves
      summary: Make the computer on turn move
      description: 'For games with `computerReply: manual`. After a shuffle the computer goes on until its turn is over.'
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedCommand'
            examples:
              now:
                summary: Move now
                value: {}
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/hint:
    post:
      operationId: getHint
      x-tokens:
        - player
        - seat
      tags:
        - Moves
      summary: Ask for a suggestion
      description: Only for the seat on turn. Against the computer it makes the game `assisted`; between two people it needs
        an unranked game.
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedCommand'
            examples:
              onlyPerson:
                summary: The only person seated
                value: {}
              ann:
                summary: Ann acts
                value:
                  playerId: ann
      responses:
        '200':
          description: The suggestion, which is not played.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/undo:
    post:
      operationId: undoMove
      x-tokens:
        - player
        - seat
      tags:
        - Moves
      summary: Take back a move
      description: "Returns a board game to the asker's last turn: at once against the computer, which makes the game
        `assisted`. Between two people the first call offers, the other's accepts or declines, and a move withdraws the
        offer."
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OfferCommand'
            examples:
              onlyPerson:
                summary: The only person seated
                value: {}
              decline:
                summary: Bob says no
                value:
                  playerId: bob
                  decline: true
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/draw:
    post:
      operationId: offerDraw
      x-tokens:
        - player
        - seat
      tags:
        - Moves
      summary: Offer, accept or decline a draw
      description: Between two people. The first call offers, the other's accepts or declines, and a move withdraws the offer.
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OfferCommand'
            examples:
              offer:
                summary: Ann offers or accepts
                value:
                  playerId: ann
              decline:
                summary: Bob says no
                value:
                  playerId: bob
                  decline: true
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/resign:
    post:
      operationId: resignGame
      x-tokens:
        - player
        - seat
      tags:
        - Moves
      summary: Give up
      description: Between two, the other seat wins. Among more, the seat drops out and the rest play on.
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedCommand'
            examples:
              onlyPerson:
                summary: The only person seated
                value: {}
              ann:
                summary: Ann acts
                value:
                  playerId: ann
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/record:
    get:
      operationId: getRecord
      x-tokens:
        - player
        - seat
        - invitation
        - watch
      tags:
        - Games
      summary: A board game's moves, for other programs
      parameters:
        - $ref: '#/components/parameters/GameId'
        - name: format
          in: query
          description: '`pos` by default.'
          schema:
            type: string
            enum:
              - pos
              - psq
              - sgf
      responses:
        '200':
          description: The record.
          content:
            text/plain:
              schema:
                type: string
            application/x-go-sgf:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
  /v1/analysis:
    post:
      operationId: analysePosition
      x-tokens:
        - player
      tags:
        - Tools
      summary: Analyse a board position
      description: A position in which the game is over is refused with `game-over`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnalysisRequest'
            examples:
              gomoku:
                summary: Black has a forced win
                value:
                  type: gomoku
                  moves: h8a1i8a3h9a15i9o1
              ticTacToe:
                summary: X has taken a corner
                value:
                  type: tic-tac-toe
                  moves:
                    - a1
      responses:
        '200':
          description: The best moves for the seat on turn.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
        default:
          $ref: '#/components/responses/Problem'
  /v1/rooms/{room}/input:
    post:
      operationId: sendRoomInput
      tags:
        - Chat
      summary: Forward a chat message or a button press
      description: Send the chat whatever comes back. Whatever a chat user types, the status is 200.
      parameters:
        - $ref: '#/components/parameters/Room'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChatInput'
            examples:
              start:
                summary: Ann starts a game
                value:
                  user:
                    id: '42'
                    name: Ann
                  text: /tictactoe hard
              move:
                summary: Ann moves
                value:
                  user:
                    id: '42'
                    name: Ann
                  text: b2
              telegram:
                summary: A challenge in a Russian Telegram group
                value:
                  eventId: '7781'
                  user:
                    id: '43'
                    name: Аня
                    locale: ru
                  opponent:
                    id: '44'
                    name: Борис
                  text: /gomoku@MyBot
                  format: telegram
                  botName: MyBot
      responses:
        '200':
          description: What to show.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatAnswer'
        default:
          $ref: '#/components/responses/Problem'
  /v1/chat/commands:
    get:
      operationId: listChatCommands
      tags:
        - Chat
      summary: List the chat's commands
      description: For a bot to register with its platform. Games that the operator has added are among them.
      parameters:
        - name: locale
          in: query
          description: The descriptions' language; English by default.
          schema:
            $ref: '#/components/schemas/Locale'
      responses:
        '200':
          description: The commands, games first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatCommandList'
        default:
          $ref: '#/components/responses/Problem'
  /v1/events:
    get:
      parameters:
        - name: pictures
          in: query
          description: With `format`, as in a chat input. By default, what the input that began the game said.
          schema:
            type: boolean
        - name: commandsOnly
          in: query
          description: With `format`, as in a chat input. By default, what the input that began the game said.
          schema:
            type: boolean
        - name: commandPrefix
          in: query
          description: With `format`, as in a chat input. By default, what the input that began the game said.
          schema:
            $ref: '#/components/schemas/CommandPrefix'
        - name: after
          in: query
          description: The last `nextCursor`, or `now` to skip the past. Without it the feed starts at the oldest event kept. A
            cursor that the feed has been trimmed past is refused with `cursor-expired`.
          schema:
            type: string
            pattern: ^(now|[0-9]{1,16})$
        - $ref: '#/components/parameters/WaitSeconds'
        - name: limit
          in: query
          description: 50 by default.
          schema:
            $ref: '#/components/schemas/PageSize'
        - name: format
          in: query
          description: Adds ready `messages` to those events of a room that no chat input has answered, such as timeouts.
          schema:
            $ref: '#/components/schemas/ChatFormat'
        - name: types
          in: query
          description: 'With commas, such as `game.finished,tournament.*`. By default `game.*`: only those who ask get events that
            belong to no game.'
          schema:
            type: string
            maxLength: 500
        - $ref: '#/components/parameters/OnlyRoom'
        - name: games
          in: query
          description: '`false` leaves the games out.'
          schema:
            type: boolean
      operationId: listEvents
      tags:
        - Tools
      summary: Follow the app's feed, oldest first
      responses:
        '200':
          description: The next events, which may be none.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventList'
        default:
          $ref: '#/components/responses/Problem'
  /v1/game-types:
    get:
      operationId: listGameTypes
      x-tokens:
        - player
        - seat
        - invitation
        - watch
        - admin
      tags:
        - Tools
      summary: The games, with their rules and options
      responses:
        '200':
          description: Every game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameTypeList'
        default:
          $ref: '#/components/responses/Problem'
  /v1/messages/{locale}:
    get:
      operationId: getMessages
      tags:
        - Service
      summary: Every message of one language
      description: For a client that words scenes and refusals itself. A language that the service lacks gives English.
      security: []
      parameters:
        - name: locale
          in: path
          required: true
          schema:
            $ref: '#/components/schemas/Locale'
          example: en
      responses:
        '200':
          description: The messages.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MessageTable'
        default:
          $ref: '#/components/responses/Problem'
  /v1/players/{id}:
    get:
      operationId: getPlayer
      x-tokens:
        - player
      tags:
        - Leaderboards
      summary: Read a player
      parameters:
        - $ref: '#/components/parameters/PlayerId'
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        default:
          $ref: '#/components/responses/Problem'
    delete:
      operationId: erasePlayer
      tags:
        - Leaderboards
      summary: Erase a player
      description: Aborts their games, makes them anonymous in finished ones and takes them off every board.
      parameters:
        - $ref: '#/components/parameters/PlayerId'
      responses:
        '204':
          description: Nothing is kept about the player.
        default:
          $ref: '#/components/responses/Problem'
  /v1/rooms/{room}:
    get:
      operationId: getRoom
      x-tokens:
        - admin
      tags:
        - Chat
      summary: Read a room's settings
      parameters:
        - $ref: '#/components/parameters/Room'
      responses:
        '200':
          description: The settings, with their defaults.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        default:
          $ref: '#/components/responses/Problem'
    put:
      operationId: putRoom
      x-tokens:
        - admin
      tags:
        - Chat
      summary: Replace a room's settings
      description: A setting that is left out returns to its default.
      parameters:
        - $ref: '#/components/parameters/Room'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomSettings'
            examples:
              russian:
                summary: A Russian Telegram group, two minutes a move
                value:
                  locale: ru
                  language: ru
                  format: telegram
                  clock:
                    perMoveSeconds: 120
      responses:
        '200':
          description: The settings, with their defaults.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        default:
          $ref: '#/components/responses/Problem'
  /v1/rooms/{room}/move:
    post:
      operationId: moveRoom
      tags:
        - Chat
      summary: Go on under another id
      description: With its games, settings, leaderboards and bans. The other id must have no games or bans.
      parameters:
        - $ref: '#/components/parameters/Room'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomMove'
            examples:
              usual:
                summary: A group becomes a supergroup
                value:
                  to: chat-10042
      responses:
        '200':
          description: The room under its new id.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        default:
          $ref: '#/components/responses/Problem'
  /healthz:
    get:
      operationId: getLiveness
      tags:
        - Service
      summary: Whether the process is alive
      security: []
      responses:
        '200':
          description: It is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        default:
          $ref: '#/components/responses/Problem'
  /readyz:
    get:
      operationId: getReadiness
      tags:
        - Service
      summary: Whether the instance can serve games
      description: 503 while Redis does not answer, and while the instance drains.
      security: []
      responses:
        '200':
          description: It can.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        default:
          $ref: '#/components/responses/Problem'
  /metrics:
    get:
      operationId: getMetrics
      tags:
        - Service
      summary: Prometheus metrics
      description: With keys set, it needs one, unless the request comes from loopback and through no proxy.
      security:
        - bearer: []
        - {}
      responses:
        '200':
          description: This instance's metrics.
          content:
            text/plain:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/tokens:
    post:
      operationId: createSeatToken
      x-tokens:
        - player
      tags:
        - Games
      summary: Make a seat token, an invitation or a watching link
      description: 'A seat token acts as one seat of this game and its rematches, and sees only what that seat sees. An
        invitation takes an open seat once, and is then good only for watching. Send a token as `Authorization: Bearer
        TOKEN`, or hand over its `url`.'
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenRequest'
            examples:
              ann:
                summary: Ann acts
                value:
                  playerId: ann
              seat:
                summary: The first seat
                value:
                  seat: 0
              watch:
                summary: A link for spectators
                value:
                  kind: watch
      responses:
        '200':
          description: The token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatToken'
        default:
          $ref: '#/components/responses/Problem'
    delete:
      operationId: revokeSeatTokens
      tags:
        - Games
      summary: Revoke a game's tokens
      description: Of every kind, for this game and the rematches after it.
      parameters:
        - $ref: '#/components/parameters/GameId'
      responses:
        '204':
          description: None of them works.
        default:
          $ref: '#/components/responses/Problem'
  /v1/players/{id}/tokens:
    post:
      operationId: createPlayerToken
      tags:
        - Games
      summary: Make a player's link
      description: The whole play page, as that player, for 30 days. The token acts and sees only as them.
      parameters:
        - $ref: '#/components/parameters/PlayerId'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerTokenRequest'
            examples:
              usual:
                summary: For Ann
                value:
                  name: Ann
      responses:
        '200':
          description: The token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerToken'
        default:
          $ref: '#/components/responses/Problem'
    delete:
      operationId: revokePlayerTokens
      tags:
        - Games
      summary: Revoke a player's links
      parameters:
        - $ref: '#/components/parameters/PlayerId'
      responses:
        '204':
          description: None of them works.
        default:
          $ref: '#/components/responses/Problem'
  /v1/me:
    get:
      operationId: getCaller
      x-tokens:
        - player
        - seat
        - invitation
        - watch
        - admin
      tags:
        - Tools
      summary: Who the key or token is
      responses:
        '200':
          description: The caller.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Caller'
        default:
          $ref: '#/components/responses/Problem'
  /v1/words/{language}/{word}:
    get:
      operationId: lookUpWord
      x-tokens:
        - player
        - seat
        - invitation
        - watch
      tags:
        - Tools
      summary: Ask whether a word can be played
      parameters:
        - name: language
          in: path
          required: true
          schema:
            $ref: '#/components/schemas/Language'
          example: ru
        - name: word
          in: path
          required: true
          schema:
            type: string
            maxLength: 100
          example: столы
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WordVerdict'
        default:
          $ref: '#/components/responses/Problem'
  /v1/admin-tokens:
    post:
      operationId: createAdminToken
      tags:
        - Community
      summary: Make a link to the admin page
      description: It lasts a day, and is good for the community of `room` alone or, with none, for the whole app. It
        moderates and reads counts, and cannot play, erase or make tokens.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdminTokenRequest'
            examples:
              usual:
                summary: For Ann in one community
                value:
                  room: chat-42
                  by: ann
      responses:
        '200':
          description: The token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminToken'
        default:
          $ref: '#/components/responses/Problem'
    delete:
      operationId: revokeAdminTokens
      x-tokens:
        - admin
      tags:
        - Community
      summary: Revoke admin links
      description: All those of a room's community or, with no `room`, those for the whole app.
      parameters:
        - $ref: '#/components/parameters/Community'
      responses:
        '204':
          description: None of them works.
        default:
          $ref: '#/components/responses/Problem'
  /v1/players/{id}/blocks:
    get:
      operationId: listBlocks
      x-tokens:
        - player
      tags:
        - Moderation
      summary: List those whom a player has blocked, latest first
      parameters:
        - $ref: '#/components/parameters/PlayerId'
      responses:
        '200':
          description: All of them, which are 200 at most.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockList'
        default:
          $ref: '#/components/responses/Problem'
  /v1/players/{id}/blocks/{otherId}:
    put:
      operationId: blockPlayer
      x-tokens:
        - player
      tags:
        - Moderation
      summary: Block another player
      description: Neither can challenge the other or join their game, and no seek pairs them. A tournament still may.
      parameters:
        - $ref: '#/components/parameters/PlayerId'
        - $ref: '#/components/parameters/BlockedId'
      responses:
        '204':
          description: They are blocked.
        default:
          $ref: '#/components/responses/Problem'
    delete:
      operationId: unblockPlayer
      x-tokens:
        - player
      tags:
        - Moderation
      summary: Lift a block
      parameters:
        - $ref: '#/components/parameters/PlayerId'
        - $ref: '#/components/parameters/BlockedId'
      responses:
        '204':
          description: There is no such block.
        default:
          $ref: '#/components/responses/Problem'
  /v1/dailies/{type}/games:
    post:
      operationId: playDaily
      x-tokens:
        - player
      tags:
        - Daily
      summary: The player's one game of today
      description: Until the day ends, only the player's own view has its moves and state.
      parameters:
        - $ref: '#/components/parameters/DailyType'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DailyRequest'
            examples:
              ann:
                summary: Ann plays
                value:
                  id: ann
                  name: Ann
      responses:
        '200':
          $ref: '#/components/responses/Game'
        '201':
          $ref: '#/components/responses/NewGame'
        default:
          $ref: '#/components/responses/Problem'
  /v1/dailies/{type}:
    get:
      operationId: getDaily
      x-tokens:
        - player
      tags:
        - Daily
      summary: Read a day's leaderboard
      parameters:
        - $ref: '#/components/parameters/DailyType'
        - name: language
          in: query
          schema:
            $ref: '#/components/schemas/Language'
        - name: date
          in: query
          description: Today by default. A day is kept for a month.
          schema:
            type: string
            pattern: ^\d{4}-\d{2}-\d{2}$
        - $ref: '#/components/parameters/OnlyRoom'
        - $ref: '#/components/parameters/Around'
        - name: limit
          in: query
          description: 10 by default.
          schema:
            $ref: '#/components/schemas/PageSize'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: Those who met the challenge, best first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Daily'
        default:
          $ref: '#/components/responses/Problem'
  /v1/rooms/{room}/denied-words:
    get:
      operationId: listDeniedWords
      x-tokens:
        - admin
      tags:
        - Moderation
      summary: List the words that a room's community denies
      parameters:
        - $ref: '#/components/parameters/Room'
      responses:
        '200':
          description: All of them, which are 200 at most.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeniedWords'
        default:
          $ref: '#/components/responses/Problem'
  /v1/rooms/{room}/denied-words/{word}:
    put:
      operationId: denyWord
      x-tokens:
        - admin
      tags:
        - Moderation
      summary: Deny a word
      description: A person who plays or chooses it in the room, or in another on its ladder, gets `word-denied`.
      parameters:
        - $ref: '#/components/parameters/Room'
        - $ref: '#/components/parameters/DeniedWord'
        - $ref: '#/components/parameters/By'
      responses:
        '204':
          description: It is denied.
        default:
          $ref: '#/components/responses/Problem'
    delete:
      operationId: allowWord
      x-tokens:
        - admin
      tags:
        - Moderation
      summary: Stop denying a word
      parameters:
        - $ref: '#/components/parameters/Room'
        - $ref: '#/components/parameters/DeniedWord'
        - $ref: '#/components/parameters/By'
      responses:
        '204':
          description: The dictionary decides again.
        default:
          $ref: '#/components/responses/Problem'
  /v1/players/{id}/rivals:
    get:
      operationId: listRivals
      x-tokens:
        - player
      tags:
        - Leaderboards
      summary: A player's record against each rival, the most played first
      parameters:
        - $ref: '#/components/parameters/PlayerId'
        - name: limit
          in: query
          description: 20 by default.
          schema:
            $ref: '#/components/schemas/PageSize'
      responses:
        '200':
          description: From the games that counted, for longer than games are kept.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RivalList'
        default:
          $ref: '#/components/responses/Problem'
  /v1/players/{id}/rivals/{otherId}:
    get:
      operationId: getRival
      x-tokens:
        - player
      tags:
        - Leaderboards
      summary: A player's record against one other
      parameters:
        - $ref: '#/components/parameters/PlayerId'
        - name: otherId
          in: path
          required: true
          schema:
            $ref: '#/components/schemas/PlayerId'
          example: bob
      responses:
        '200':
          description: All counts are 0 if they have never met.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rival'
        default:
          $ref: '#/components/responses/Problem'
  /v1/players/{id}/ratings/{type}:
    get:
      operationId: getRatingHistory
      x-tokens:
        - player
      tags:
        - Leaderboards
      summary: A player's rating over time
      parameters:
        - $ref: '#/components/parameters/PlayerId'
        - $ref: '#/components/parameters/GameType'
      responses:
        '200':
          description: Under the rules that they have played most.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingHistory'
        default:
          $ref: '#/components/responses/Problem'
  /v1/leaderboards/{type}:
    get:
      operationId: getLeaderboard
      x-tokens:
        - player
      tags:
        - Leaderboards
      summary: Read a leaderboard
      description: Different rules never share a leaderboard, so options such as `size` have the defaults that they have in a
        game. Equal values share a `place`, and the earlier has the higher `rank`.
      parameters:
        - $ref: '#/components/parameters/GameType'
        - name: metric
          in: query
          description: '`wins` by default.'
          schema:
            $ref: '#/components/schemas/Metric'
        - name: against
          in: query
          description: Narrows `wins`. For `fewest-moves` it is a level, `medium` by default. Not for `rating`.
          schema:
            $ref: '#/components/schemas/Opponent'
        - $ref: '#/components/parameters/Period'
        - $ref: '#/components/parameters/Season'
        - name: room
          in: query
          description: Only games of this room.
          schema:
            $ref: '#/components/schemas/RoomName'
        - $ref: '#/components/parameters/Around'
        - name: limit
          in: query
          description: 10 by default.
          schema:
            $ref: '#/components/schemas/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - name: size
          in: query
          schema:
            type: integer
            description: 'Gomoku: Cells along each side of the board. (5 to 26; 15 by default)'
        - name: variant
          in: query
          schema:
            type: string
            maxLength: 100
            description: 'Gomoku: In freestyle five or more in a row win, in standard exactly five. In renju black may not make a
              double three, a double four or an overline. (freestyle, standard, renju; freestyle by default) Word
              battle: balanced draws letters by their frequency and gives the second player a last word. classic draws
              all letters alike and ends at once. (balanced, classic; balanced by default)'
        - name: language
          in: query
          schema:
            $ref: '#/components/schemas/Language'
        - name: location
          in: query
          schema:
            type: string
            maxLength: 100
            description: 'Word quest: Where to fight, from the easiest to the hardest. (meadow, swamp, mine, glacier, tower; meadow
              by default)'
      responses:
        '200':
          description: One page of the board.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
        default:
          $ref: '#/components/responses/Problem'
    delete:
      operationId: startSeason
      tags:
        - Moderation
      summary: Empty one game's leaderboards
      description: Ratings included, in one room or else the app's own. Players' counts and past seasons stay. To lose
        nothing, use `POST /v1/seasons`.
      parameters:
        - $ref: '#/components/parameters/GameType'
        - $ref: '#/components/parameters/OnlyRoom'
      responses:
        '204':
          description: The leaderboards are empty.
        default:
          $ref: '#/components/responses/Problem'
  /v1/leaderboards/{type}/players/{id}:
    delete:
      operationId: removeFromLeaderboards
      tags:
        - Leaderboards
      summary: Take a player off one game's boards
      description: Their ratings in that game start again. Their games and counts stay.
      parameters:
        - $ref: '#/components/parameters/GameType'
        - $ref: '#/components/parameters/PlayerId'
        - $ref: '#/components/parameters/OnlyRoom'
        - $ref: '#/components/parameters/By'
      responses:
        '204':
          description: They are on none of that game's boards.
        default:
          $ref: '#/components/responses/Problem'
  /v1/leaderboards/all:
    get:
      operationId: getAllGamesLeaderboard
      x-tokens:
        - player
      tags:
        - Leaderboards
      summary: Read the wins in every game together
      parameters:
        - $ref: '#/components/parameters/Period'
        - $ref: '#/components/parameters/Season'
        - $ref: '#/components/parameters/OnlyRoom'
        - $ref: '#/components/parameters/Around'
        - name: metric
          in: query
          schema:
            type: string
            enum:
              - wins
        - name: limit
          in: query
          description: 10 by default.
          schema:
            $ref: '#/components/schemas/PageSize'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: One page of the leaderboard.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
        default:
          $ref: '#/components/responses/Problem'
    delete:
      operationId: startSeasonInAllGames
      tags:
        - Moderation
      summary: Empty every game's leaderboards
      parameters:
        - $ref: '#/components/parameters/OnlyRoom'
      responses:
        '204':
          description: The leaderboards are empty.
        default:
          $ref: '#/components/responses/Problem'
  /v1/leaderboards/all/players/{id}:
    delete:
      operationId: removeFromAllLeaderboards
      x-tokens:
        - admin
      tags:
        - Leaderboards
      summary: Take a player off every game's leaderboards
      parameters:
        - $ref: '#/components/parameters/PlayerId'
        - $ref: '#/components/parameters/OnlyRoom'
        - $ref: '#/components/parameters/By'
      responses:
        '204':
          description: They are on none.
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/leave:
    post:
      operationId: leaveGame
      x-tokens:
        - player
        - seat
      tags:
        - Games
      summary: Give up a seat in a game that has not begun
      description: The seat is open again, its tokens end, and the rest go on waiting. The host's token may name another
        player, who then cannot join again.
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeaveRequest'
            examples:
              bob:
                summary: Bob leaves
                value:
                  playerId: bob
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/bans:
    get:
      operationId: listBans
      x-tokens:
        - admin
      tags:
        - Moderation
      summary: List bans, earliest first
      description: Those of a room's community or, with no `room`, those from the whole app.
      parameters:
        - name: room
          in: query
          schema:
            $ref: '#/components/schemas/RoomName'
        - name: limit
          in: query
          description: 20 by default.
          schema:
            $ref: '#/components/schemas/PageSize'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: One page of bans.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BanList'
        default:
          $ref: '#/components/responses/Problem'
  /v1/bans/{playerId}:
    put:
      operationId: banPlayer
      x-tokens:
        - admin
      tags:
        - Moderation
      summary: Ban a player
      description: They get `banned`, the chat ignores them, and they forfeit their tournaments. Their results stay.
      parameters:
        - $ref: '#/components/parameters/BannedId'
        - $ref: '#/components/parameters/OnlyRoom'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BanRequest'
            examples:
              day:
                summary: For a day
                value:
                  seconds: 86400
                  reason: Spam
                  by: ann
      responses:
        '204':
          description: They are banned.
        default:
          $ref: '#/components/responses/Problem'
    delete:
      operationId: liftBan
      x-tokens:
        - admin
      tags:
        - Moderation
      summary: Lift a ban
      description: A room's ban and the app's are lifted separately.
      parameters:
        - $ref: '#/components/parameters/BannedId'
        - $ref: '#/components/parameters/OnlyRoom'
        - $ref: '#/components/parameters/By'
      responses:
        '204':
          description: There is no such ban.
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/void:
    post:
      operationId: voidGame
      x-tokens:
        - admin
      tags:
        - Moderation
      summary: Take a finished game out of every count
      description: Its wins, changes of rating, records, streak and tournament points are taken back, once, and it becomes
        unranked. With `room` it leaves that room's leaderboards and tournament alone, and still counts in the app.
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/OnlyRoom'
        - $ref: '#/components/parameters/By'
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          $ref: '#/components/responses/Game'
        default:
          $ref: '#/components/responses/Problem'
  /v1/players/{id}/void:
    post:
      operationId: voidPlayer
      x-tokens:
        - admin
      tags:
        - Moderation
      summary: Void all of a player's games
      description: Every finished game of theirs that is still kept and counts. A repeat finishes a call that was cut off.
      parameters:
        - $ref: '#/components/parameters/PlayerId'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VoidPlayerRequest'
            examples:
              usual:
                summary: In one community
                value:
                  room: chat-42
                  reason: Used an engine
      responses:
        '200':
          description: How many games this call voided.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VoidedGames'
        default:
          $ref: '#/components/responses/Problem'
  /v1/moderation-log:
    get:
      operationId: getModerationLog
      x-tokens:
        - admin
      tags:
        - Moderation
      summary: Read what moderators did, newest first
      description: In a room's community or, with no `room`, anywhere in the app. An entry is kept for a year.
      parameters:
        - $ref: '#/components/parameters/Community'
        - name: limit
          in: query
          description: 20 by default.
          schema:
            $ref: '#/components/schemas/PageSize'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: One page of the log.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModerationLog'
        default:
          $ref: '#/components/responses/Problem'
  /v1/puzzles/{type}/games:
    post:
      operationId: playPuzzle
      x-tokens:
        - player
      tags:
        - Games
      summary: The player's next puzzle
      description: A position with a proved win, as a game against the computer. An unfinished one is given again, with 200.
      parameters:
        - name: type
          in: path
          required: true
          schema:
            $ref: '#/components/schemas/GameType'
          example: gomoku
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/WithScene'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PuzzleRequest'
            examples:
              ann:
                summary: Ann asks for one
                value:
                  id: ann
                  name: Ann
      responses:
        '200':
          $ref: '#/components/responses/Game'
        '201':
          $ref: '#/components/responses/NewGame'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games/{id}/review:
    get:
      operationId: getReview
      x-tokens:
        - player
        - seat
        - invitation
        - watch
      tags:
        - Games
      summary: Review a finished board game, move by move
      description: It is made once, in a few seconds, and is then the same for everybody.
      parameters:
        - $ref: '#/components/parameters/GameId'
      responses:
        '200':
          description: The review.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
        default:
          $ref: '#/components/responses/Problem'
  /v1/seasons:
    get:
      operationId: listSeasons
      x-tokens:
        - player
        - admin
      tags:
        - Leaderboards
      summary: List seasons, newest first
      parameters:
        - $ref: '#/components/parameters/Community'
        - name: limit
          in: query
          description: 20 by default.
          schema:
            $ref: '#/components/schemas/PageSize'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: One page of seasons.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonList'
        default:
          $ref: '#/components/responses/Problem'
    post:
      operationId: createSeason
      x-tokens:
        - admin
      tags:
        - Leaderboards
      summary: End the present season and begin the next
      description: In a room's community or, with no `room`, on the app's own leaderboards. Nothing is removed.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateSeason'
            examples:
              usual:
                summary: Spring begins
                value:
                  room: chat-42
                  name: Spring
      responses:
        '201':
          description: The season that has begun.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
        default:
          $ref: '#/components/responses/Problem'
  /v1/seeks:
    post:
      operationId: createSeek
      x-tokens:
        - player
      tags:
        - Games
      summary: Find an opponent
      description: Seeks for the same game, options and clock meet, near ratings first. One that is matched gives up its
        player's others.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateSeek'
            examples:
              usual:
                summary: Ann takes the computer if nobody comes in a minute
                value:
                  type: gomoku
                  player:
                    id: ann
                    name: Ann
                  computerAfterSeconds: 60
      responses:
        '201':
          $ref: '#/components/responses/Seek'
        default:
          $ref: '#/components/responses/Problem'
  /v1/seeks/{id}:
    get:
      operationId: getSeek
      x-tokens:
        - player
      tags:
        - Games
      summary: Read a seek, or wait for its match
      parameters:
        - $ref: '#/components/parameters/SeekId'
        - $ref: '#/components/parameters/WaitSeconds'
      responses:
        '200':
          $ref: '#/components/responses/Seek'
        default:
          $ref: '#/components/responses/Problem'
    delete:
      operationId: cancelSeek
      x-tokens:
        - player
      tags:
        - Games
      summary: Give a seek up
      description: One that has been matched meanwhile stays so.
      parameters:
        - $ref: '#/components/parameters/SeekId'
      responses:
        '200':
          $ref: '#/components/responses/Seek'
        default:
          $ref: '#/components/responses/Problem'
  /v1/stats:
    get:
      operationId: getStats
      x-tokens:
        - admin
      tags:
        - Community
      summary: Read players, newcomers and games by day
      description: A game counts on the day that it ends, unless it was called off.
      parameters:
        - $ref: '#/components/parameters/Community'
        - name: days
          in: query
          description: 30 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 366
      responses:
        '200':
          description: The counts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
        default:
          $ref: '#/components/responses/Problem'
  /v1/members:
    get:
      operationId: findMembers
      x-tokens:
        - admin
      tags:
        - Community
      summary: Find members, those who played last first
      parameters:
        - $ref: '#/components/parameters/Community'
        - name: name
          in: query
          description: A part of a name or an id. The 20,000 who played last are searched.
          schema:
            type: string
            maxLength: 128
      responses:
        '200':
          description: Up to 20.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberList'
        default:
          $ref: '#/components/responses/Problem'
  /v1/tournaments:
    post:
      operationId: createTournament
      x-tokens:
        - admin
      tags:
        - Tournaments
      summary: Create a tournament
      description: It is open until it is started, by a call or at `startsAt`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateTournament'
            examples:
              usual:
                summary: A knockout of three
                value:
                  type: tic-tac-toe
                  format: knockout
                  players:
                    - id: ann
                      name: Ann
                    - id: cat
                    - id: dan
      responses:
        '201':
          $ref: '#/components/responses/Tournament'
        default:
          $ref: '#/components/responses/Problem'
    get:
      operationId: listTournaments
      x-tokens:
        - player
        - admin
      tags:
        - Tournaments
      summary: List tournaments, newest first
      description: A page may be short; go on until `nextCursor` is null.
      parameters:
        - name: playerId
          in: query
          schema:
            $ref: '#/components/schemas/PlayerId'
        - $ref: '#/components/parameters/OnlyRoom'
        - name: community
          in: query
          description: With `room`, those of every room on its ladder.
          schema:
            type: boolean
        - name: status
          in: query
          schema:
            $ref: '#/components/schemas/TournamentStatus'
        - name: limit
          in: query
          schema:
            $ref: '#/components/schemas/PageSize'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: One page of tournaments.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentList'
        default:
          $ref: '#/components/responses/Problem'
  /v1/champions:
    get:
      operationId: listChampions
      x-tokens:
        - player
        - admin
      tags:
        - Tournaments
      summary: List tournaments' champions, newest first
      description: They are kept after their tournaments are gone. A page may be short; go on until `nextCursor` is null.
      parameters:
        - $ref: '#/components/parameters/Community'
        - name: limit
          in: query
          description: 20 by default.
          schema:
            $ref: '#/components/schemas/PageSize'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: One page of champions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionList'
        default:
          $ref: '#/components/responses/Problem'
  /v1/tournaments/{id}:
    get:
      operationId: getTournament
      x-tokens:
        - player
      tags:
        - Tournaments
      summary: Read a tournament
      parameters:
        - $ref: '#/components/parameters/TournamentId'
      responses:
        '200':
          $ref: '#/components/responses/Tournament'
        default:
          $ref: '#/components/responses/Problem'
  /v1/tournaments/{id}/standings.txt:
    get:
      operationId: getStandingsText
      x-tokens:
        - player
      tags:
        - Tournaments
      summary: The standings, or the bracket, as text
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/Locale'
        - $ref: '#/components/parameters/CacheBuster'
      responses:
        '200':
          description: The text.
          content:
            text/plain:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
  /v1/tournaments/{id}/standings.png:
    get:
      operationId: getStandingsPicture
      x-tokens:
        - player
      tags:
        - Tournaments
      summary: The standings, or the bracket, as a picture
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/Locale'
        - $ref: '#/components/parameters/CacheBuster'
      responses:
        '200':
          description: The picture.
          content:
            image/png:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          $ref: '#/components/responses/Problem'
  /v1/tournaments/{id}/join:
    post:
      operationId: joinTournament
      x-tokens:
        - player
      tags:
        - Tournaments
      summary: Enter
      description: Before the start or, in a Swiss, until its last round is paired.
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Newcomer'
            examples:
              usual:
                summary: Bob joins
                value:
                  id: bob
                  name: Bob
      responses:
        '200':
          $ref: '#/components/responses/Tournament'
        default:
          $ref: '#/components/responses/Problem'
  /v1/tournaments/{id}/leave:
    post:
      operationId: leaveTournament
      x-tokens:
        - player
        - admin
      tags:
        - Tournaments
      summary: Withdraw
      description: After the start the player forfeits their game and any to come. Whom an admin token takes out cannot enter again.
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Leaver'
            examples:
              usual:
                summary: Ann leaves
                value:
                  playerId: ann
      responses:
        '200':
          $ref: '#/components/responses/Tournament'
        default:
          $ref: '#/components/responses/Problem'
  /v1/tournaments/{id}/start:
    post:
      operationId: startTournament
      x-tokens:
        - admin
      tags:
        - Tournaments
      summary: Start it now
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          $ref: '#/components/responses/Tournament'
        default:
          $ref: '#/components/responses/Problem'
  /v1/tournaments/{id}/cancel:
    post:
      operationId: cancelTournament
      x-tokens:
        - admin
      tags:
        - Tournaments
      summary: Call it off
      description: Its unfinished games are aborted, and it does not repeat.
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          $ref: '#/components/responses/Tournament'
        default:
          $ref: '#/components/responses/Problem'
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: An app's API key, or a token that it made. A service with no keys set needs neither.
  parameters:
    GameId:
      name: id
      in: path
      required: true
      description: The game's `id`.
      schema:
        type: string
    PlayerId:
      name: id
      in: path
      required: true
      schema:
        $ref: '#/components/schemas/PlayerId'
      example: ann
    OnlyRoom:
      name: room
      in: query
      description: In this room alone.
      schema:
        $ref: '#/components/schemas/RoomName'
    GameType:
      name: type
      in: path
      required: true
      schema:
        $ref: '#/components/schemas/GameType'
      example: gomoku
    Room:
      name: room
      in: path
      required: true
      schema:
        $ref: '#/components/schemas/RoomName'
      example: chat-42
    ViewerId:
      name: playerId
      in: query
      description: Whose view to give. With neither this nor `seat`, it is the spectator's.
      schema:
        $ref: '#/components/schemas/PlayerId'
    ViewerSeat:
      name: seat
      in: query
      schema:
        $ref: '#/components/schemas/Seat'
    Locale:
      name: locale
      in: query
      schema:
        $ref: '#/components/schemas/Locale'
    CacheBuster:
      name: v
      in: query
      description: Ignored. Put the game's version here for platforms that cache a picture by its URL.
      schema:
        type: string
    Cursor:
      name: cursor
      in: query
      description: The `nextCursor` of the page before.
      schema:
        type: string
        maxLength: 1000
    WaitSeconds:
      name: waitSeconds
      in: query
      description: How long to wait for news; 0 by default.
      schema:
        type: number
        minimum: 0
        maximum: 30
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: 'Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first
        status, the game as it now stands and `Idempotent-Replayed: true`.'
      schema:
        type: string
    WithScene:
      name: scene
      in: query
      description: Adds `scene`, the position as drawable parts.
      schema:
        type: boolean
    Around:
      name: around
      in: query
      description: Centre the page on this player. It is empty when they are not on the leaderboard.
      schema:
        $ref: '#/components/schemas/PlayerId'
    BlockedId:
      name: otherId
      in: path
      required: true
      schema:
        $ref: '#/components/schemas/PlayerId'
      example: bob
    DailyType:
      name: type
      in: path
      required: true
      schema:
        $ref: '#/components/schemas/GameType'
      example: gomoku
    DeniedWord:
      name: word
      in: path
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 64
      example: moist
    Season:
      name: season
      in: query
      description: A season by its number, in place of a `period`.
      schema:
        type: integer
        minimum: 1
        maximum: 1000
    Period:
      name: period
      in: query
      description: "`all` by default. Periods turn in the room's time zone, or the service's. Weeks start on Monday, and
        `last-day` is yesterday. Not for `rating`."
      schema:
        $ref: '#/components/schemas/Period'
    Community:
      name: room
      in: query
      description: Any room of the community. By default, the whole app.
      schema:
        $ref: '#/components/schemas/RoomName'
    By:
      name: by
      in: query
      description: The moderator's id, for the log.
      schema:
        $ref: '#/components/schemas/PlayerId'
    BannedId:
      name: playerId
      in: path
      required: true
      schema:
        $ref: '#/components/schemas/PlayerId'
      example: bob
    SeekId:
      name: id
      in: path
      required: true
      description: The seek's `id`.
      schema:
        type: string
    TournamentId:
      name: id
      in: path
      required: true
      description: The tournament's `id`.
      schema:
        type: string
  responses:
    Game:
      description: The game, as the caller may see it.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Game'
    NewGame:
      description: The new game, as the caller may see it.
      headers:
        Location:
          description: Where to read it.
          schema:
            type: string
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Game'
    Problem:
      description: A refusal (RFC 9457).
      headers:
        Retry-After:
          description: Seconds, with 429 and 503.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Seek:
      description: The seek.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Seek'
    Tournament:
      description: The tournament.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Tournament'
  schemas:
    GameType:
      type: string
      enum:
        - tic-tac-toe
        - gomoku
        - connect-four
        - word-builder
        - word-battle
        - word-race
        - word-guess
        - word-quest
        - reversi
        - battleship
        - rock-paper-scissors
        - hangman
        - word-spies
    Action:
      type: string
      description: What a game offers in place of a move.
      enum:
        - take-black
        - take-white
        - add-two
        - shuffle
    EndReason:
      type: string
      enum:
        - resigned
        - timeout
        - agreed
        - aborted
        - forfeit
        - line
        - board-full
        - foul
        - puzzle-failed
        - target-reached
        - words-exhausted
        - knockout
        - time-up
        - guessed
        - out-of-guesses
        - location-cleared
        - out-of-lives
        - no-moves
        - fleet-sunk
        - most-rounds
        - round-limit
        - hanged
        - agents-found
        - assassin
        - short-handed
    UnrankedReason:
      type: string
      enum:
        - guest
        - same-player
        - no-person
        - seed
        - set-position
        - requested
        - daily
        - pair-limit
        - voided
        - chosen-source
        - chosen-target
        - chosen-length
        - chosen-time
        - chosen-answer
        - chosen-guesses
    GameStatus:
      type: string
      enum:
        - waiting
        - active
        - finished
    Level:
      type: string
      enum:
        - easy
        - medium
        - hard
        - master
    Computer:
      type: string
      description: A level; `rated`, with a `rating`; or `adaptive`, which meets the person at their own strength.
      enum:
        - easy
        - medium
        - hard
        - master
        - rated
        - adaptive
    Language:
      type: string
      description: The dictionary.
      enum:
        - en
        - ru
    Seat:
      type: integer
      minimum: 0
      maximum: 199
      description: Seat 0 moves first, as X or black.
    PlayerId:
      type: string
      minLength: 1
      maxLength: 128
      description: Your own id for a player. Nobody registers.
    PlayerName:
      type: string
      maxLength: 64
      description: Display text, refreshed whenever it is sent.
    RoomName:
      type: string
      minLength: 1
      maxLength: 128
      description: Your own name for a chat or thread.
    Locale:
      type: string
      maxLength: 64
      description: A BCP 47 tag. A language that the service lacks is English.
    PageSize:
      type: integer
      minimum: 1
      maximum: 100
    Time:
      type: string
      format: date-time
    ExpectedVersion:
      type: integer
      minimum: 0
      description: Act only if the game is still at this version, else refuse with `version-conflict`.
    ClockRequest:
      type: object
      description: Either a time for each move, or a bank with an increment. What was read can be sent back.
      additionalProperties: false
      properties:
        perMoveSeconds:
          type: integer
          minimum: 5
          maximum: 2592000
        initialSeconds:
          type: integer
          minimum: 5
          maximum: 2592000
        incrementSeconds:
          type: integer
          minimum: 0
          maximum: 2592000
          description: Added after each move; 0 by default.
    Clock:
      type: object
      required:
        - perMoveSeconds
      properties:
        perMoveSeconds:
          type: integer
          description: With a bank, the same as `initialSeconds`.
        initialSeconds:
          type: integer
        incrementSeconds:
          type: integer
    Range:
      type: object
      required:
        - min
        - max
      properties:
        min:
          type: integer
        max:
          type: integer
    ProblemCode:
      type: string
      enum:
        - malformed-json
        - bad-encoding
        - unauthorized
        - forbidden
        - not-a-player
        - banned
        - not-found
        - method-not-allowed
        - not-your-turn
        - not-computers-turn
        - version-conflict
        - game-over
        - game-not-started
        - game-type-unavailable
        - seat-taken
        - undo-not-allowed
        - nothing-to-undo
        - draw-not-allowed
        - hint-not-allowed
        - claim-not-allowed
        - abort-not-allowed
        - rematch-not-allowed
        - already-playing
        - limit-reached
        - cursor-expired
        - too-large
        - invalid-request
        - player-required
        - idempotency-key-reused
        - unreadable-move
        - rate-limited
        - internal
        - overloaded
        - store-unavailable
        - room-in-use
        - games-off
        - blocked
        - too-many-challenges
        - word-denied
        - game-started
        - game-not-over
        - too-many-tries
        - tournament-closed
        - too-few-players
        - ambiguous-move
        - off-board
        - cell-occupied
        - forbidden-move
        - wrong-stage
        - column-full
        - not-a-word
        - letters-unavailable
        - word-too-short
        - word-too-long
        - word-used
        - source-word
        - marks-ignored
        - letters-locked
        - illegal-move
        - bad-fleet
        - bad-clue
        - clue-on-table
    Problem:
      type: object
      required:
        - type
        - title
        - status
        - code
        - detail
        - requestId
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          $ref: '#/components/schemas/ProblemCode'
        detail:
          type: string
          description: What to do about it.
        requestId:
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
        suggestions:
          type: array
          description: Moves that may have been meant.
          items:
            type: string
        move:
          type: string
          description: The cell or word, as it was read.
        reason:
          type: string
          description: Why a word is not accepted, or a finer cause, such as `outside-help`.
        baseForm:
          type: string
          description: The form of the word that can be played.
        missing:
          type: array
          description: Letters that the word lacks.
          items:
            type: string
        limit:
          type: integer
          description: The board size or word length that was not met.
        columns:
          type: integer
        rows:
          type: integer
        lines:
          type: array
          description: With `forbidden-move`, the cells of each line that makes the foul which `reason` names.
          items:
            type: array
            items:
              type: string
        letter:
          type: string
          description: 'With `letters-unavailable`: the first letter that ran out.'
        available:
          type: integer
          description: How many of that letter there are.
    FieldError:
      type: object
      required:
        - pointer
        - detail
      properties:
        pointer:
          type: string
          description: A JSON pointer into the body, or `/name` for a parameter.
        detail:
          type: string
    Metadata:
      type: object
      description: Your own JSON, up to 1 KiB. The app sees it, and tokens do not.
      additionalProperties: true
    GameOptions:
      type: object
      description: The options of the game's type, which `GET /v1/game-types` lists.
      properties:
        size:
          type: integer
          description: 'Gomoku: Cells along each side of the board. (5 to 26; 15 by default)'
        variant:
          type: string
          maxLength: 100
          description: 'Gomoku: In freestyle five or more in a row win, in standard exactly five. In renju black may not make a
            double three, a double four or an overline. (freestyle, standard, renju; freestyle by default) Word battle:
            balanced draws letters by their frequency and gives the second player a last word. classic draws all letters
            alike and ends at once. (balanced, classic; balanced by default)'
        opening:
          type: string
          maxLength: 100
          description: 'Gomoku: With swap2 the first seat places three stones, and the other chooses a colour or adds two more.
            (free, swap2; free by default)'
        language:
          $ref: '#/components/schemas/Language'
        target:
          type: integer
          description: 'Word builder: How many words a person must make to beat the computer, one against one. (1 to 50; 10 by
            default)'
        minLength:
          type: integer
          description: 'Word builder: The shortest word that counts: by default 2 letters in Russian and 3 in other languages. (2
            to 8)'
        source:
          type: string
          maxLength: 100
          description: 'Word builder: The word to build from, of up to 40 letters. By default one is dealt. Word race: The word to
            build from, of up to 40 letters. By default one is dealt.'
        seconds:
          type: integer
          description: 'Word race: How long the race lasts. One that is longer than the default is not ranked. (10 to 3600; 180 by
            default)'
        length:
          type: integer
          description: 'Word guess: How many letters the answer has. (4 to 7; 5 by default)'
        guesses:
          type: integer
          description: 'Word guess: How many tries there are. A game with more than the default is not ranked. (1 to 20; 6 by
            default)'
        shared:
          type: boolean
          description: 'Word guess: Anybody may guess, and all draw on the same tries. (false by default) Hangman: Anybody may
            guess, and all win or lose together. (false by default)'
        hard:
          type: boolean
          description: 'Word guess: Every guess must fit the marks so far. (false by default)'
        answer:
          type: string
          maxLength: 100
          description: 'Word guess: The word to find, which sets `length` and makes the game unranked. By default one is dealt.'
        location:
          type: string
          maxLength: 100
          description: 'Word quest: Where to fight, from the easiest to the hardest. (meadow, swamp, mine, glacier, tower; meadow
            by default)'
        wins:
          type: integer
          description: 'Rock-paper-scissors: The rounds that win the match. (1 to 10; 2 by default)'
    GameOptionsRequest:
      type: object
      description: Each game takes its own, and refuses the others'. `GET /v1/game-types` lists them.
      additionalProperties: false
      properties:
        size:
          type: integer
          description: 'Gomoku: Cells along each side of the board. (5 to 26; 15 by default)'
        variant:
          type: string
          maxLength: 100
          description: 'Gomoku: In freestyle five or more in a row win, in standard exactly five. In renju black may not make a
            double three, a double four or an overline. (freestyle, standard, renju; freestyle by default) Word battle:
            balanced draws letters by their frequency and gives the second player a last word. classic draws all letters
            alike and ends at once. (balanced, classic; balanced by default)'
        opening:
          type: string
          maxLength: 100
          description: 'Gomoku: With swap2 the first seat places three stones, and the other chooses a colour or adds two more.
            (free, swap2; free by default)'
        language:
          $ref: '#/components/schemas/Language'
        target:
          type: integer
          description: 'Word builder: How many words a person must make to beat the computer, one against one. (1 to 50; 10 by
            default)'
        minLength:
          type: integer
          description: 'Word builder: The shortest word that counts: by default 2 letters in Russian and 3 in other languages. (2
            to 8)'
        source:
          type: string
          maxLength: 100
          description: 'Word builder: The word to build from, of up to 40 letters. By default one is dealt. Word race: The word to
            build from, of up to 40 letters. By default one is dealt.'
        seconds:
          type: integer
          description: 'Word race: How long the race lasts. One that is longer than the default is not ranked. (10 to 3600; 180 by
            default)'
        length:
          type: integer
          description: 'Word guess: How many letters the answer has. (4 to 7; 5 by default)'
        guesses:
          type: integer
          description: 'Word guess: How many tries there are. A game with more than the default is not ranked. (1 to 20; 6 by
            default)'
        shared:
          type: boolean
          description: 'Word guess: Anybody may guess, and all draw on the same tries. (false by default) Hangman: Anybody may
            guess, and all win or lose together. (false by default)'
        hard:
          type: boolean
          description: 'Word guess: Every guess must fit the marks so far. (false by default)'
        answer:
          type: string
          maxLength: 100
          description: 'Word guess: The word to find, which sets `length` and makes the game unranked. By default one is dealt.'
        location:
          type: string
          maxLength: 100
          description: 'Word quest: Where to fight, from the easiest to the hardest. (meadow, swamp, mine, glacier, tower; meadow
            by default)'
        wins:
          type: integer
          description: 'Rock-paper-scissors: The rounds that win the match. (1 to 10; 2 by default)'
    SeatHolder:
      type: object
      description: A person (a guest, without an `id`), a computer, or an open seat.
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          $ref: '#/components/schemas/PlayerName'
        computer:
          $ref: '#/components/schemas/Computer'
        rating:
          type: integer
          description: The strength of a `rated` computer, or that which an `adaptive` one took.
        open:
          type: boolean
          description: Somebody is still to `join`.
        reservedFor:
          $ref: '#/components/schemas/PlayerId'
    SeatHolderRequest:
      type: object
      description: A person (a guest, without an `id`), a computer, or an open seat. What was read can be sent back.
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          $ref: '#/components/schemas/PlayerName'
        computer:
          $ref: '#/components/schemas/Computer'
        rating:
          type: integer
          description: The strength of a `rated` computer, or that which an `adaptive` one took.
        open:
          type: boolean
          description: Somebody is still to `join`.
        reservedFor:
          $ref: '#/components/schemas/PlayerId'
    CreateGame:
      type: object
      additionalProperties: false
      required:
        - type
      properties:
        type:
          $ref: '#/components/schemas/GameType'
        players:
          type: array
          description: In order of play. A missing first seat is a guest, and others that the game needs are the `medium` computer.
          maxItems: 200
          items:
            $ref: '#/components/schemas/SeatHolderRequest'
        options:
          $ref: '#/components/schemas/GameOptionsRequest'
        randomFirst:
          type: boolean
          description: Toss for the first seat.
        allowUndo:
          type: boolean
          description: True by default. Only board games have undo.
        computerReply:
          type: string
          enum:
            - auto
            - manual
          description: '`auto` (default) answers within the same call; `manual` moves only on `computer-move`.'
        clock:
          $ref: '#/components/schemas/ClockRequest'
        metadata:
          $ref: '#/components/schemas/Metadata'
        room:
          $ref: '#/components/schemas/RoomName'
        ranked:
          type: boolean
          description: False keeps the game off the leaderboards.
        seed:
          type: string
          maxLength: 256
          description: Makes the deal and the computer's choices repeatable, and the game unranked.
        moves:
          $ref: '#/components/schemas/MoveList'
        record:
          $ref: '#/components/schemas/RecordText'
        notation:
          $ref: '#/components/schemas/Notation'
    AbortCommand:
      type: object
      additionalProperties: false
      properties:
        force:
          type: boolean
          description: Not for seat tokens.
        playerId:
          $ref: '#/components/schemas/PlayerId'
        seat:
          $ref: '#/components/schemas/Seat'
        version:
          $ref: '#/components/schemas/ExpectedVersion'
    RematchCommand:
      type: object
      additionalProperties: false
      properties:
        swap:
          type: boolean
          description: True by default.
        playerId:
          $ref: '#/components/schemas/PlayerId'
        seat:
          $ref: '#/components/schemas/Seat'
    JoinRequest:
      type: object
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          $ref: '#/components/schemas/PlayerName'
        invitation:
          type: string
          maxLength: 300
          description: An invitation, for a caller that has a key or a token of its own.
    ClaimRequest:
      type: object
      additionalProperties: false
      required:
        - id
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          $ref: '#/components/schemas/PlayerName'
    Game:
      type: object
      required:
        - id
        - type
        - options
        - status
        - version
        - turn
        - toMove
        - viewer
        - ranked
        - unrankedReason
        - assisted
        - players
        - moves
        - state
        - result
        - offer
        - deadline
        - clock
        - allowUndo
        - computerReply
        - room
        - series
        - rematchId
        - links
        - createdAt
        - finishedAt
      properties:
        id:
          type: string
        type:
          $ref: '#/components/schemas/GameType'
        options:
          $ref: '#/components/schemas/GameOptions'
        status:
          $ref: '#/components/schemas/GameStatus'
        version:
          type: integer
          description: Rises with every change, undo included.
        turn:
          type:
            - integer
            - 'null'
          description: Null unless the game is active and one seat alone may act.
        toMove:
          type: array
          description: The seats that may act now. Where turns are free, that is all who are in play.
          items:
            $ref: '#/components/schemas/Seat'
        isFree:
          type: boolean
          description: 'The game is active and waits for nobody: anybody moves at any time.'
        takesNewcomers:
          type: boolean
          description: "The game is active and has room for more: a newcomer's first move seats them."
        teams:
          type: array
          description: Each seat's team, in a game that has teams. One team of all is a co-operative game.
          items:
            type: integer
        viewer:
          type:
            - integer
            - 'null'
          description: Whose view this is; null for a spectator.
        ranked:
          type: boolean
        unrankedReason:
          anyOf:
            - $ref: '#/components/schemas/UnrankedReason'
            - type: 'null'
        voidedInRoom:
          type: boolean
          description: It was voided on its room's leaderboards, and counts in the app alone.
        assisted:
          type: boolean
          description: Undo or a hint was used against the computer, so only a loss counts.
        players:
          type: array
          items:
            $ref: '#/components/schemas/SeatHolder'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        state:
          description: Its shape is the game's own.
          anyOf:
            - $ref: '#/components/schemas/BoardState'
            - $ref: '#/components/schemas/WordBuilderState'
            - $ref: '#/components/schemas/WordBattleState'
            - $ref: '#/components/schemas/WordRaceState'
            - $ref: '#/components/schemas/WordGuessState'
            - $ref: '#/components/schemas/WordQuestState'
            - $ref: '#/components/schemas/ReversiState'
            - $ref: '#/components/schemas/BattleshipState'
            - $ref: '#/components/schemas/RockPaperScissorsState'
            - $ref: '#/components/schemas/HangmanState'
            - $ref: '#/components/schemas/WordSpiesState'
            - $ref: '#/components/schemas/NoState'
        result:
          anyOf:
            - $ref: '#/components/schemas/Result'
            - type: 'null'
        offer:
          anyOf:
            - $ref: '#/components/schemas/Offer'
            - type: 'null'
        deadline:
          type:
            - string
            - 'null'
          format: date-time
          description: When the game ends if nobody acts, by its clock or as idle. Null while the computer is replying.
        clock:
          anyOf:
            - $ref: '#/components/schemas/Clock'
            - type: 'null'
        timeLeft:
          type: array
          description: "With a bank: each seat's seconds, as the present turn began."
          items:
            type: number
        left:
          type: array
          description: The seats that dropped out while the rest played on, the earliest first.
          items:
            $ref: '#/components/schemas/Seat'
        metadata:
          $ref: '#/components/schemas/Metadata'
        scene:
          $ref: '#/components/schemas/Scene'
        allowUndo:
          type: boolean
        computerReply:
          type: string
          enum:
            - auto
            - manual
        room:
          type:
            - string
            - 'null'
        series:
          $ref: '#/components/schemas/Series'
        rematchId:
          type:
            - string
            - 'null'
          description: The next round, once there is one.
        links:
          $ref: '#/components/schemas/GameLinks'
        createdAt:
          $ref: '#/components/schemas/Time'
        finishedAt:
          type:
            - string
            - 'null'
          format: date-time
        tournamentId:
          type: string
        token:
          type: string
          description: "Only in the answer to joining by an invitation: the joiner's own seat token."
        daily:
          $ref: '#/components/schemas/DailyNote'
        host:
          type: integer
          description: 'While it waits: the seat of whoever made it, or has taken over.'
        puzzle:
          $ref: '#/components/schemas/PuzzleNote'
        clockStartsAt:
          type: string
          format: date-time
          description: In a tournament's further games, no clock runs before this. Moves may be made at once.
    Move:
      type: object
      description: A hidden move has `seat` and `hidden` alone. Any other has `at`.
      required:
        - seat
      properties:
        hidden:
          type: boolean
          description: The viewer may not know what was played, or not yet.
        seat:
          $ref: '#/components/schemas/Seat'
        move:
          type: string
        crude:
          type: boolean
          description: The word is offensive or denied. Scenes, boards and chat mask it, and a client should too.
        action:
          $ref: '#/components/schemas/Action'
        at:
          $ref: '#/components/schemas/Time'
        damage:
          type: integer
        points:
          type: integer
          description: What the word scored, in a word race.
        marks:
          type: array
          description: 'In word guess, one a letter: in its place, elsewhere in the answer, or not there.'
          items:
            type: string
            enum:
              - exact
              - near
              - absent
        hurt:
          type: integer
          description: In word quest, the health that the player lost.
        outcome:
          type: string
          description: In word quest, what came of the move.
          enum:
            - traded
            - foiled
            - blocked
            - reflected
            - defeated
            - died
    Result:
      type: object
      required:
        - winner
        - winners
        - reason
        - places
        - ratings
      properties:
        winner:
          type:
            - integer
            - 'null'
          description: Null unless one seat is first alone. A game for one has a winner only if it was won.
        winners:
          type: array
          description: Every seat that won, such as a whole team. Empty after a draw.
          items:
            $ref: '#/components/schemas/Seat'
        reason:
          $ref: '#/components/schemas/EndReason'
        places:
          type: array
          description: 'One a seat: 1 is best, and ties share one.'
          items:
            type: integer
        ratings:
          type: array
          description: One a seat; null for one whose rating did not change.
          items:
            anyOf:
              - $ref: '#/components/schemas/RatingChange'
              - type: 'null'
        failed:
          type: boolean
          description: Everybody lost, to the game itself.
        fault:
          type: boolean
          description: It was aborted because the game's module failed.
    RatingChange:
      type: object
      required:
        - before
        - after
      properties:
        before:
          type: integer
        after:
          type: integer
    Offer:
      type: object
      required:
        - kind
        - seat
      properties:
        kind:
          type: string
          enum:
            - undo
            - draw
        seat:
          $ref: '#/components/schemas/Seat'
    GameList:
      type: object
      required:
        - games
        - nextCursor
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        nextCursor:
          type:
            - string
            - 'null'
    Series:
      type: object
      required:
        - round
        - wins
        - draws
      properties:
        round:
          type: integer
        wins:
          type: array
          description: By this round's seats, counting this round once it has ended.
          items:
            type: integer
        draws:
          type: integer
    GameLinks:
      type: object
      required:
        - board
        - picture
        - leaderboard
      properties:
        board:
          type: string
        picture:
          type: string
        leaderboard:
          type: string
    NoState:
      type: object
      maxProperties: 0
      description: The position is withheld, as a daily game's is from others, or its game is not loaded.
    VersionedCommand:
      type: object
      additionalProperties: false
      properties:
        playerId:
          $ref: '#/components/schemas/PlayerId'
        seat:
          $ref: '#/components/schemas/Seat'
        version:
          $ref: '#/components/schemas/ExpectedVersion'
    MoveRequest:
      type: object
      description: Either `move` or `action`.
      additionalProperties: false
      properties:
        move:
          type: string
          maxLength: 200
          description: A cell or a word.
        name:
          $ref: '#/components/schemas/PlayerName'
        action:
          $ref: '#/components/schemas/Action'
        playerId:
          $ref: '#/components/schemas/PlayerId'
        seat:
          $ref: '#/components/schemas/Seat'
        version:
          $ref: '#/components/schemas/ExpectedVersion'
        fromHand:
          type: array
          description: 'Word battle: letters to take from the hand although they are also shared.'
          maxItems: 4
          items:
            type: string
            minLength: 1
            maxLength: 4
        sharedTiles:
          type: array
          description: 'Word battle: the shared tiles to use up, by their places from 0, where a letter is there more than once.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 15
        handTiles:
          type: array
          description: 'Word battle: the tiles of the hand to use up, by their places from 0, where a letter is there more than
            once.'
          maxItems: 4
          items:
            type: integer
            minimum: 0
            maximum: 3
        tiles:
          type: array
          description: In word quest, the tiles to use where a letter occurs twice. By default the best are taken.
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 15
    OfferCommand:
      type: object
      additionalProperties: false
      properties:
        decline:
          type: boolean
          description: Turn the other's offer down, or withdraw one's own.
        playerId:
          $ref: '#/components/schemas/PlayerId'
        seat:
          $ref: '#/components/schemas/Seat'
        version:
          $ref: '#/components/schemas/ExpectedVersion'
    Hint:
      type: object
      required:
        - game
      properties:
        move:
          type: string
        action:
          $ref: '#/components/schemas/Action'
        game:
          $ref: '#/components/schemas/Game'
        fromHand:
          type: array
          description: 'Word battle: letters to take from the hand although they are also shared.'
          maxItems: 4
          items:
            type: string
            minLength: 1
            maxLength: 4
        sharedTiles:
          type: array
          description: 'Word battle: the shared tiles to use up, by their places from 0, where a letter is there more than once.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 15
        handTiles:
          type: array
          description: 'Word battle: the tiles of the hand to use up, by their places from 0, where a letter is there more than
            once.'
          maxItems: 4
          items:
            type: integer
            minimum: 0
            maximum: 3
        tiles:
          type: array
          description: In word quest, the tiles to use where a letter occurs twice. By default the best are taken.
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 15
    MoveList:
      description: Cells in order of play, as a list or as one string such as `h8i9h9` or `1. h8 i9 2. h9`.
      type:
        - array
        - string
      maxItems: 676
      maxLength: 4096
      items:
        type: string
        maxLength: 100
    RecordText:
      description: 'In place of `moves`: the text of a psq or SGF file, or a list of moves. Size and rules come from it unless
        `options` say otherwise.'
      type: string
      maxLength: 60000
    Notation:
      description: With `gomocup`, a pair of numbers is `x,y` from 0. Without it, the row and then the column, from 1.
      type: string
      enum:
        - gomocup
    BoardState:
      properties:
        puzzle:
          $ref: '#/components/schemas/Puzzle'
        rows:
          type: array
          description: Row 1, the top one, first; of `.`, `x` and `o`.
          items:
            type: string
        winningLine:
          type:
            - array
            - 'null'
          items:
            type: string
        swap2:
          $ref: '#/components/schemas/Swap2Stage'
        forbidden:
          type: array
          description: "Renju: black's forbidden cells."
          items:
            type: string
      type: object
      required:
        - rows
        - winningLine
    Puzzle:
      type: object
      description: The task of a puzzle.
      required:
        - seat
        - winIn
        - stones
      properties:
        seat:
          $ref: '#/components/schemas/Seat'
        winIn:
          type: integer
          description: The seat's own moves that the shortest win takes, the winning one included.
        stones:
          type: integer
          description: How many of the game's moves were set.
    AnalysisRequest:
      type: object
      additionalProperties: false
      required:
        - type
      properties:
        type:
          $ref: '#/components/schemas/GameType'
        options:
          $ref: '#/components/schemas/GameOptionsRequest'
        moves:
          $ref: '#/components/schemas/MoveList'
        record:
          $ref: '#/components/schemas/RecordText'
        notation:
          $ref: '#/components/schemas/Notation'
        gameId:
          type: string
          maxLength: 64
          description: A finished game, in place of `options` and `moves`. Its dice and shuffles are then those that it had.
        atMove:
          type: integer
          minimum: 0
          description: With `gameId`, how many of its moves have been played.
        thinkMs:
          type: integer
          minimum: 1
          description: By default as long as `master` thinks. More than the service's cap (5,000 unless set) is cut to it.
    Analysis:
      type: object
      required:
        - turn
        - best
      properties:
        turn:
          $ref: '#/components/schemas/Seat'
        best:
          type: array
          description: Best first.
          items:
            $ref: '#/components/schemas/AnalysedMove'
        proved:
          type: boolean
          description: The first `winChance` is exact, a draw included.
        forcedWin:
          $ref: '#/components/schemas/ForcedWin'
    AnalysedMove:
      type: object
      required:
        - move
        - winChance
        - line
      properties:
        move:
          type: string
        winChance:
          type: number
          minimum: 0
          maximum: 1
          description: For the seat on turn, a draw counting as half.
        line:
          type: array
          description: The play expected, starting with `move`.
          items:
            type: string
    ForcedWin:
      type: object
      description: Absent unless proved. The line starts with the seat on turn and ends in the winning move.
      required:
        - seat
        - line
      properties:
        seat:
          $ref: '#/components/schemas/Seat'
        line:
          type: array
          items:
            type: string
    Event:
      properties:
        elsewhere:
          type: array
          description: With `format`, `messages` are for the event's `room`, and these are for further rooms, as when two people
            play from their own private chats.
          items:
            $ref: '#/components/schemas/RoomMessages'
        id:
          type: string
        type:
          $ref: '#/components/schemas/EventType'
        gameId:
          type: string
        version:
          type: integer
          description: The game's version after the change.
        at:
          $ref: '#/components/schemas/Time'
        room:
          type: string
        seat:
          $ref: '#/components/schemas/Seat'
        move:
          type: string
        hidden:
          type: boolean
          description: The move was a secret when it was made, so the event does not have it.
        action:
          $ref: '#/components/schemas/Action'
        offer:
          $ref: '#/components/schemas/Offer'
        declined:
          type: boolean
          description: The offer was turned down or withdrawn.
        result:
          $ref: '#/components/schemas/Result'
        game:
          $ref: '#/components/schemas/Game'
        messages:
          type: array
          items:
            $ref: '#/components/schemas/ChatMessage'
        omitted:
          type: array
          description: What was left out to keep the event within 64,000 bytes. Absent from an event that is whole.
          items:
            $ref: '#/components/schemas/Omission'
        date:
          type: string
          description: Of `daily.started`.
        period:
          $ref: '#/components/schemas/EndedPeriod'
        podium:
          type: array
          description: 'Of `period.ended`: the first three places by wins in all games.'
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
        seasonNumber:
          type: integer
          description: Of `season.ended`.
        season:
          $ref: '#/components/schemas/Season'
        seekId:
          type: string
        seek:
          $ref: '#/components/schemas/Seek'
        tournamentId:
          type: string
        round:
          type: integer
          description: Of a tournament.
        tournament:
          $ref: '#/components/schemas/Tournament'
      type: object
      required:
        - id
        - type
        - at
      description: Every `game.*` event has `gameId` and `version`.
    ChatCommandList:
      type: object
      required:
        - commands
      properties:
        commands:
          type: array
          items:
            $ref: '#/components/schemas/ChatCommand'
    ChatCommand:
      type: object
      required:
        - name
        - description
        - kind
        - takesText
        - takesMember
      properties:
        name:
          type: string
          description: In English and without a prefix.
        description:
          type: string
          description: At most 100 characters.
        kind:
          type: string
          enum:
            - game
            - player
            - admin
        takesText:
          type: boolean
          description: Words may follow it.
        takesMember:
          type: boolean
          description: It may be about a member, who is sent as `opponent`.
    RoomMessages:
      type: object
      required:
        - room
        - messages
      properties:
        room:
          type: string
        messages:
          type: array
          items:
            $ref: '#/components/schemas/ChatMessage'
    CommandPrefix:
      type: string
      minLength: 1
      maxLength: 40
      description: What people type before a command's name, such as `!` or `/parlor ` with its space. Messages write commands
        so, and text that starts with it or with a slash is a command. By default `/`, and `!` in the `slack` format.
    ChatFormat:
      type: string
      enum:
        - plain
        - telegram
        - discord
        - slack
    ChatName:
      type: string
      description: Display text. It is cut to 64 characters.
    ChatInput:
      type: object
      description: Either `text` or `button`.
      additionalProperties: false
      required:
        - user
      properties:
        eventId:
          type: string
          minLength: 1
          maxLength: 255
          description: The platform's id for this message or press. A repeat acts once.
        user:
          $ref: '#/components/schemas/ChatUser'
        text:
          type: string
        button:
          type: string
          description: The `data` of the button that was pressed.
        opponent:
          $ref: '#/components/schemas/ChatOpponent'
        format:
          $ref: '#/components/schemas/ChatFormat'
        botName:
          type: string
          maxLength: 128
          description: The bot's username. Text that mentions it is for the bot, and `/move@OtherBot` is ignored.
        botId:
          type: string
          maxLength: 128
          description: The bot's own user id, where a mention is written `<@U0BOT>`.
        ladder:
          type: string
          minLength: 1
          maxLength: 128
          description: The room whose community this one belongs to, such as its server. It becomes the room's `ladder`, unless
            the settings name another or the room already has results or bans of its own.
        direct:
          type: boolean
          description: A private chat, where everything gets an answer.
        replyToBot:
          type: boolean
          description: The text replies to one of the bot's messages, so a single word in it is meant as a move. Send `false` with
            other text, and messages will tell people that they can reply.
        pictures:
          type: boolean
          description: With `false` nothing is drawn, and the text holds the board.
        reactions:
          type: boolean
          description: Whether the bot can put the answer's `reaction` on this message. If not, one short line comes with it. By
            default it can, unless the format is `plain` or the text is a command.
        commandsOnly:
          type: boolean
          description: The bot gets only the commands that it has registered, and no plain messages, so messages ask for nothing
            else. By default true in the `discord` format.
        commandPrefix:
          $ref: '#/components/schemas/CommandPrefix'
    ChatAnswer:
      type: object
      required:
        - code
        - replayed
        - toast
        - game
        - messages
      properties:
        code:
          type: string
          description: What happened, such as `started` or `ignored`, or a refusal's code.
        replayed:
          type: boolean
          description: This `eventId` had already been acted on.
        toast:
          type:
            - string
            - 'null'
          description: Plain text for the presser's eyes only.
        reaction:
          type: string
          description: An emoji to put on the user's message, in place of a message. It is 👍, 🔥 or 🏆, which Telegram allows and
            Slack calls `+1`, `fire` and `trophy`.
        game:
          description: The spectator's view.
          anyOf:
            - $ref: '#/components/schemas/Game'
            - type: 'null'
        messages:
          type: array
          items:
            $ref: '#/components/schemas/ChatMessage'
    ChatMessage:
      type: object
      required:
        - text
        - audience
      properties:
        text:
          type: string
          description: In the markup of the format asked for.
        buttons:
          type: array
          description: Rows of buttons.
          items:
            type: array
            items:
              $ref: '#/components/schemas/ChatButton'
        png:
          type: string
          contentEncoding: base64
        audience:
          type: string
          description: '`room`, or the id of the one user who may see it.'
        replaceKey:
          type: string
          description: An earlier message with the same key may be edited into this one.
        mentions:
          type: array
          description: The ids of those who should be notified, such as the player on turn in a slow game. The text names them,
            and the bot adds its platform's mention. An edit notifies nobody, so send such a message anew.
          items:
            type: string
    ChatUser:
      type: object
      additionalProperties: false
      required:
        - id
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          $ref: '#/components/schemas/ChatName'
        locale:
          $ref: '#/components/schemas/Locale'
        isAdmin:
          type: boolean
          description: An admin can abort any game, moderate the room and change its settings.
    ChatOpponent:
      type: object
      description: Whom the command challenges or, from an admin, is about.
      additionalProperties: false
      required:
        - id
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          $ref: '#/components/schemas/ChatName'
    ChatButton:
      type: object
      required:
        - label
        - data
      properties:
        label:
          type: string
        data:
          type: string
    EventList:
      type: object
      required:
        - events
        - nextCursor
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        nextCursor:
          type: string
          description: Send it as `after`.
    EventType:
      type: string
      enum:
        - game.created
        - game.started
        - game.moved
        - game.undone
        - game.offered
        - game.left
        - game.finished
        - game.voided
        - daily.started
        - period.ended
        - season.ended
        - seek.matched
        - seek.cancelled
        - seek.expired
        - tournament.created
        - tournament.postponed
        - tournament.starting
        - tournament.started
        - tournament.round
        - tournament.finished
        - tournament.cancelled
    Omission:
      type: object
      required:
        - field
        - path
      properties:
        field:
          type: string
          enum:
            - game
            - tournament
            - png
            - elsewhere
            - messages
            - result
          description: With `png`, the messages have their boards in text.
        path:
          type: string
          description: Where to `GET` it. For messages, add the `room` whose are wanted.
    GameTypeList:
      type: object
      required:
        - gameTypes
      properties:
        gameTypes:
          type: array
          items:
            $ref: '#/components/schemas/GameTypeInfo'
    OptionSpec:
      type: object
      required:
        - name
        - description
        - type
      properties:
        name:
          type: string
        description:
          type: string
        type:
          type: string
          enum:
            - integer
            - string
            - boolean
        default:
          type:
            - string
            - integer
        isOn:
          type: boolean
          description: A boolean option that is true by default.
        values:
          type: array
          items:
            type: string
        minimum:
          type: integer
        maximum:
          type: integer
        splitsLeaderboards:
          type: boolean
          description: Each value has leaderboards of its own.
        isDictionary:
          type: boolean
        againstComputer:
          type: boolean
          description: It matters only in a game against the computer.
        secret:
          type: boolean
          description: No answer shows it until the game is over.
    LevelRatings:
      type: object
      description: Where a game type has `ratings`, that of each level under the usual options.
      additionalProperties:
        type: integer
    GameTypeInfo:
      type: object
      required:
        - type
        - name
        - rules
        - board
        - seats
        - turns
        - hiddenInformation
        - hints
        - actions
        - options
        - levels
        - metrics
        - timed
        - daily
      properties:
        type:
          $ref: '#/components/schemas/GameType'
        name:
          type: string
        rules:
          type: string
        board:
          type: boolean
          description: It has undo, set positions, records and analysis.
        seats:
          $ref: '#/components/schemas/Range'
        turns:
          type: string
          enum:
            - ordered
            - free
          description: With `free` anybody moves at any time, and a newcomer's first move seats them.
        hiddenInformation:
          type: boolean
        hints:
          type: boolean
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
        ratings:
          $ref: '#/components/schemas/Range'
        levelRatings:
          $ref: '#/components/schemas/LevelRatings'
        options:
          type: array
          items:
            $ref: '#/components/schemas/OptionSpec'
        levels:
          type: array
          items:
            $ref: '#/components/schemas/Level'
        metrics:
          type: array
          items:
            $ref: '#/components/schemas/Metric'
        timed:
          type: boolean
          description: It has a timer of its own, and takes no clock.
        daily:
          type: boolean
          description: It has a daily challenge.
        puzzles:
          type: boolean
          description: It has puzzles.
        cover:
          $ref: '#/components/schemas/Scene'
    MessageTable:
      type: object
      required:
        - locale
        - messages
        - untranslated
        - locales
      properties:
        locale:
          type: string
          description: The language that is served.
        messages:
          $ref: '#/components/schemas/MessagesByKey'
        untranslated:
          type: array
          description: The keys whose messages are in English, and so follow its plural rules.
          items:
            type: string
        locales:
          type: array
          items:
            $ref: '#/components/schemas/LocaleName'
    MessagesByKey:
      type: object
      description: ICU messages. A game's keys start with its type, as in `gomoku.name`.
      additionalProperties:
        type: string
    LocaleName:
      type: object
      required:
        - locale
        - name
      properties:
        locale:
          type: string
        name:
          type: string
          description: The language's own name for itself.
    Player:
      type: object
      required:
        - id
        - name
        - streaks
        - guessSpread
        - stats
        - puzzleRating
        - titles
      properties:
        id:
          type: string
        name:
          type:
            - string
            - 'null'
        streaks:
          $ref: '#/components/schemas/StreaksByGame'
        guessSpread:
          $ref: '#/components/schemas/GuessSpread'
        stats:
          $ref: '#/components/schemas/StatsByGame'
        puzzleRating:
          type:
            - integer
            - 'null'
          description: Null until they have finished a puzzle.
        titles:
          type: array
          description: The last 100 tournaments and seasons that they won, newest first.
          items:
            $ref: '#/components/schemas/Title'
    RoomSettings:
      type: object
      additionalProperties: false
      properties:
        room:
          type: string
          description: Ignored, so that what was read can be changed and sent back.
        locale:
          type:
            - string
            - 'null'
          maxLength: 64
          description: The messages' language. By default each user's.
        language:
          anyOf:
            - $ref: '#/components/schemas/Language'
            - type: 'null'
          description: The dictionary. By default it follows the messages' language where it can.
        format:
          $ref: '#/components/schemas/ChatFormat'
        clock:
          description: Five minutes a move by default; null for none.
          anyOf:
            - $ref: '#/components/schemas/ClockRequest'
            - type: 'null'
        ladder:
          type:
            - string
            - 'null'
          minLength: 1
          maxLength: 128
          description: Another room, whose leaderboards, bans, time zone, seasons and denied words this one shares.
        games:
          type: boolean
          description: With `false`, no game, seek or tournament can be started in the room.
        timeZone:
          type:
            - string
            - 'null'
          minLength: 1
          maxLength: 64
          description: An IANA name, in which days, weeks and months turn. By default the service's.
        pairLimit:
          type:
            - integer
            - 'null'
          minimum: 0
          maximum: 1000
          description: How many games between the same people count in a day. By default the service's.
        seasons:
          type:
            - string
            - 'null'
          enum:
            - month
            - quarter
            - null
          description: How often a new season begins by itself. On a ladder, the ladder's own setting holds.
    Room:
      type: object
      required:
        - room
        - locale
        - language
        - format
        - clock
        - ladder
        - timeZone
        - pairLimit
        - games
        - seasons
      properties:
        games:
          type: boolean
        room:
          type: string
        locale:
          type:
            - string
            - 'null'
        language:
          anyOf:
            - $ref: '#/components/schemas/Language'
            - type: 'null'
        format:
          $ref: '#/components/schemas/ChatFormat'
        clock:
          anyOf:
            - $ref: '#/components/schemas/Clock'
            - type: 'null'
        ladder:
          type:
            - string
            - 'null'
        timeZone:
          type:
            - string
            - 'null'
        pairLimit:
          type:
            - integer
            - 'null'
        seasons:
          type:
            - string
            - 'null'
          enum:
            - month
            - quarter
            - null
    RoomMove:
      type: object
      additionalProperties: false
      required:
        - to
      properties:
        to:
          $ref: '#/components/schemas/RoomName'
    Scene:
      type: object
      description: The position as drawable parts. A game has it only when it is asked for with `scene=true`.
      required:
        - parts
      properties:
        parts:
          type: array
          description: From top to bottom. Those with a `seat` are drawn together, under that seat's name.
          items:
            $ref: '#/components/schemas/ScenePart'
        input:
          type: string
          enum:
            - word
            - text
          description: What a move is typed as.
        buttons:
          type: array
          description: Rows of moves and actions that are worth a button now. A grid's cells have none.
          items:
            type: array
            items:
              $ref: '#/components/schemas/SceneButton'
        status:
          $ref: '#/components/schemas/Label'
        passed:
          type: array
          description: The seats that have just been passed over for want of a move.
          items:
            $ref: '#/components/schemas/Seat'
        pieces:
          $ref: '#/components/schemas/ScenePieces'
        variant:
          type: array
          description: The values of the options that set this game apart from the usual one.
          items:
            type: string
    ScenePieces:
      type: object
      description: Small drawings by name, each the inside of an `<svg viewBox="0 0 100 100">`.
      additionalProperties:
        type: string
    Label:
      description: Text that is shown as it is, or a message.
      anyOf:
        - type: string
        - $ref: '#/components/schemas/MessageLabel'
    MessageLabel:
      type: object
      required:
        - key
      properties:
        key:
          type: string
          description: In `GET /v1/messages/{locale}`, as `<type>.<key>` or else as it is.
        values:
          $ref: '#/components/schemas/LabelValues'
    LabelValues:
      type: object
      additionalProperties:
        type:
          - string
          - number
    SceneButton:
      type: object
      required:
        - label
        - input
      properties:
        label:
          $ref: '#/components/schemas/Label'
        input:
          $ref: '#/components/schemas/SceneMove'
        warning:
          $ref: '#/components/schemas/Label'
    SceneMove:
      type: object
      description: What to send as the move.
      properties:
        move:
          type: string
        action:
          type: string
    ScenePartId:
      type: string
      description: Unique in its scene, and the same from one position to the next.
    ScenePart:
      oneOf:
        - $ref: '#/components/schemas/SceneGrid'
        - $ref: '#/components/schemas/SceneTiles'
        - $ref: '#/components/schemas/SceneList'
        - $ref: '#/components/schemas/SceneGauge'
        - $ref: '#/components/schemas/SceneNote'
        - $ref: '#/components/schemas/SceneFigure'
    SceneGrid:
      type: object
      description: A board. Cells are named as in `h8`, from `a1` at the top left.
      required:
        - kind
        - id
        - style
        - rows
      properties:
        kind:
          type: string
          enum:
            - grid
        id:
          $ref: '#/components/schemas/ScenePartId'
        label:
          $ref: '#/components/schemas/Label'
        seat:
          $ref: '#/components/schemas/Seat'
        style:
          type: string
          enum:
            - marks
            - stones
            - counters
            - sea
            - discs
          description: Discs fall down columns, and there a move is its column's number.
        rows:
          type: array
          description: The top row first, of `.`, `x` (seat 0), `o` (seat 1) and the digits of further seats. In a sea `o` is a
            miss, `x` a hit and `#` a part of a sunken ship.
          items:
            type: string
        sides:
          type: array
          description: By seat, the number of its mark, where seats have changed sides. `[1, 0]` gives seat 0 the `o`.
          items:
            type: integer
        legal:
          type: array
          description: The cells that can be played now. Without it, any empty one can.
          items:
            type: string
        ships:
          type: array
          description: In a sea, the cells of each ship that can be seen.
          items:
            type: array
            items:
              type: string
        lastMove:
          type:
            - string
            - 'null'
        winningLine:
          type: array
          items:
            type: string
        forbidden:
          type: array
          items:
            type: string
    SceneTiles:
      type: object
      description: Rows of letters or pieces.
      required:
        - kind
        - id
        - rows
      properties:
        kind:
          type: string
          enum:
            - tiles
        id:
          $ref: '#/components/schemas/ScenePartId'
        label:
          $ref: '#/components/schemas/Label'
        seat:
          $ref: '#/components/schemas/Seat'
        rows:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/SceneTile'
        use:
          type: string
          enum:
            - rack
            - keyboard
            - slots
            - cards
          description: A rack gives each tile once to a word, and a keyboard any number of times. A word is typed into slots.
            Cards hold a word each.
        field:
          type: string
          description: The field of a move that takes the indexes of the tiles that were used, in reading order.
    SceneTile:
      type: object
      properties:
        text:
          type: string
        piece:
          type: string
          description: One of the scene's `pieces`.
        mark:
          type: string
          enum:
            - hidden
            - exact
            - near
            - absent
            - locked
            - spoiled
            - threatened
        colour:
          type: string
          enum:
            - blue
            - red
            - grey
            - black
          description: Of a card.
        faint:
          type: boolean
          description: The colour shows only at the card's edge.
        move:
          type: string
          description: What pressing it plays.
    SceneList:
      type: object
      description: Words that run on, or a ranking with the best first.
      required:
        - kind
        - id
        - style
        - items
      properties:
        kind:
          type: string
          enum:
            - list
        id:
          $ref: '#/components/schemas/ScenePartId'
        label:
          $ref: '#/components/schemas/Label'
        seat:
          $ref: '#/components/schemas/Seat'
        style:
          type: string
          enum:
            - words
            - ranking
        items:
          type: array
          items:
            $ref: '#/components/schemas/SceneListItem'
    SceneListItem:
      type: object
      properties:
        text:
          $ref: '#/components/schemas/Label'
        seat:
          $ref: '#/components/schemas/Seat'
        value:
          type: number
    SceneGauge:
      type: object
      description: A bar, such as of health.
      required:
        - kind
        - id
        - value
        - max
      properties:
        kind:
          type: string
          enum:
            - gauge
        id:
          $ref: '#/components/schemas/ScenePartId'
        label:
          $ref: '#/components/schemas/Label'
        seat:
          $ref: '#/components/schemas/Seat'
        value:
          type: number
        max:
          type: number
    SceneNote:
      type: object
      description: A line of text.
      required:
        - kind
        - id
        - text
      properties:
        kind:
          type: string
          enum:
            - note
        id:
          $ref: '#/components/schemas/ScenePartId'
        label:
          $ref: '#/components/schemas/Label'
        seat:
          $ref: '#/components/schemas/Seat'
        text:
          $ref: '#/components/schemas/Label'
    SceneFigure:
      type: object
      description: A large drawing with a caption.
      required:
        - kind
        - id
        - piece
        - emoji
      properties:
        kind:
          type: string
          enum:
            - figure
        id:
          $ref: '#/components/schemas/ScenePartId'
        label:
          $ref: '#/components/schemas/Label'
        seat:
          $ref: '#/components/schemas/Seat'
        piece:
          type: string
          description: One of the scene's `pieces`.
        emoji:
          type: string
          description: Stands for it where nothing can be drawn.
        caption:
          $ref: '#/components/schemas/Label'
    Health:
      type: object
      required:
        - status
      properties:
        status:
          type: string
          enum:
            - ok
    SeatToken:
      type: object
      required:
        - token
        - url
        - seat
      properties:
        token:
          type: string
        url:
          type: string
          description: The play page, with the token in its fragment.
        seat:
          $ref: '#/components/schemas/Seat'
    TokenRequest:
      type: object
      additionalProperties: false
      properties:
        kind:
          type: string
          enum:
            - seat
            - invitation
            - watch
          description: '`seat` by default.'
        playerId:
          $ref: '#/components/schemas/PlayerId'
        seat:
          $ref: '#/components/schemas/Seat'
    PlayerTokenRequest:
      type: object
      additionalProperties: false
      properties:
        name:
          $ref: '#/components/schemas/PlayerName'
        room:
          $ref: '#/components/schemas/RoomName'
    PlayerToken:
      type: object
      required:
        - token
        - url
        - expiresAt
      properties:
        token:
          type: string
        url:
          type: string
          description: The play page, with the token in its fragment.
        expiresAt:
          $ref: '#/components/schemas/Time'
    Caller:
      type: object
      required:
        - kind
      properties:
        kind:
          type: string
          enum:
            - app
            - player
            - seat
            - invitation
            - watch
            - admin
        id:
          type: string
        name:
          type: string
        room:
          type: string
    WordVerdict:
      type: object
      required:
        - word
        - accepted
      properties:
        word:
          type: string
          description: As it was read.
        accepted:
          type: boolean
        tier:
          type: string
          enum:
            - common
            - known
            - rare
        reason:
          type: string
          enum:
            - name
            - abbreviation
            - not-a-noun
            - inflected-form
            - wrong-alphabet
            - denied
            - unknown
        baseForm:
          type: string
          description: The form to play instead.
        suggestions:
          type: array
          description: Words of which an `unknown` one may be a misspelling.
          items:
            type: string
    ModerationAction:
      enum:
        - admin-link
        - revoke-links
        - deny-word
        - allow-word
        - remove
        - empty
        - kick
        - ban
        - unban
        - void
        - void-player
        - abort
        - settings
        - season
        - open-tournament
        - start-tournament
        - cancel-tournament
        - withdraw
      type: string
    AdminTokenRequest:
      type: object
      additionalProperties: false
      properties:
        room:
          $ref: '#/components/schemas/RoomName'
        by:
          $ref: '#/components/schemas/PlayerId'
    AdminToken:
      type: object
      required:
        - token
        - url
        - expiresAt
      properties:
        token:
          type: string
        url:
          type: string
          description: The admin page, with the token in its fragment.
        expiresAt:
          $ref: '#/components/schemas/Time'
    BlockList:
      type: object
      required:
        - blocks
      properties:
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/Block'
    Block:
      type: object
      required:
        - playerId
        - name
        - blockedAt
      properties:
        playerId:
          type: string
        name:
          type:
            - string
            - 'null'
        blockedAt:
          $ref: '#/components/schemas/Time'
    DailyRequest:
      type: object
      description: "`id` is required, but for a player's token."
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          $ref: '#/components/schemas/PlayerName'
        language:
          $ref: '#/components/schemas/Language'
        room:
          $ref: '#/components/schemas/RoomName'
    Daily:
      type: object
      required:
        - date
        - endsAt
        - best
        - entries
        - total
        - nextCursor
      properties:
        date:
          type: string
        endsAt:
          $ref: '#/components/schemas/Time'
        best:
          type: string
          enum:
            - most
            - fewest
          description: Whether values are points, or moves.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
        total:
          type: integer
        nextCursor:
          type:
            - string
            - 'null'
    DailyNote:
      type: object
      required:
        - date
        - share
      properties:
        date:
          type: string
        share:
          type:
            - string
            - 'null'
          description: A few lines that give nothing away; null until the game ends.
    StreaksByGame:
      type: object
      description: Under each game type, the days in a row on which its daily challenge was met.
      additionalProperties:
        $ref: '#/components/schemas/Streak'
    Streak:
      type: object
      required:
        - current
        - best
      properties:
        current:
          type: integer
        best:
          type: integer
    DeniedWords:
      type: object
      required:
        - words
      properties:
        words:
          type: array
          items:
            type: string
    Rival:
      type: object
      required:
        - playerId
        - name
        - won
        - drawn
        - lost
      properties:
        playerId:
          type: string
          description: The rival.
        name:
          type:
            - string
            - 'null'
        won:
          type: integer
          description: Games won against the rival.
        drawn:
          type: integer
        lost:
          type: integer
    RivalList:
      type: object
      required:
        - rivals
      properties:
        rivals:
          type: array
          items:
            $ref: '#/components/schemas/Rival'
    RatingHistory:
      type: object
      required:
        - options
        - points
      properties:
        options:
          $ref: '#/components/schemas/GameOptions'
        points:
          type: array
          description: The last rating of each day with a game, oldest first; the latest 1,000.
          items:
            $ref: '#/components/schemas/RatingPoint'
    RatingPoint:
      type: object
      required:
        - at
        - rating
      properties:
        at:
          $ref: '#/components/schemas/Time'
        rating:
          type: integer
    GuessSpread:
      type: object
      description: Of the player's own ranked and daily games of word guess.
      required:
        - solved
        - failed
      properties:
        solved:
          type: array
          description: How many were solved in one try, in two, and so on.
          items:
            type: integer
        failed:
          type: integer
    Opponent:
      type: string
      enum:
        - person
        - easy
        - medium
        - hard
        - master
        - rated
        - adaptive
    Metric:
      type: string
      enum:
        - wins
        - fewest-moves
        - rating
        - score
    Period:
      type: string
      enum:
        - all
        - day
        - week
        - month
        - last-day
        - last-week
        - last-month
        - season
        - last-season
    Leaderboard:
      type: object
      required:
        - entries
        - total
        - startsAt
        - endsAt
        - nextCursor
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
        total:
          type: integer
        season:
          type: integer
          description: On a season's board.
        startsAt:
          type:
            - string
            - 'null'
          format: date-time
        endsAt:
          type:
            - string
            - 'null'
          format: date-time
        nextCursor:
          type:
            - string
            - 'null'
    EndedPeriod:
      type: object
      required:
        - unit
        - date
      properties:
        unit:
          type: string
          enum:
            - day
            - week
            - month
        date:
          type: string
          description: Its first day.
    PlayerStats:
      type: object
      required:
        - played
        - won
        - drawn
        - lost
        - winRate
        - rating
        - ratings
      properties:
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        winRate:
          type: number
          minimum: 0
          maximum: 1
        rating:
          type:
            - integer
            - 'null'
          description: Under the rules that they have played most.
        ratings:
          type: array
          description: One for each set of rules played.
          items:
            $ref: '#/components/schemas/PlayerRating'
    LeaderboardEntry:
      type: object
      required:
        - rank
        - playerId
        - name
        - value
        - achievedAt
        - place
      properties:
        rank:
          type: integer
        playerId:
          type: string
        name:
          type:
            - string
            - 'null'
          description: Null if none was ever sent.
        value:
          type: integer
        achievedAt:
          $ref: '#/components/schemas/Time'
        place:
          type:
            - integer
            - 'null'
          description: 'Equal values share it: 1, 1, 3. A provisional rating has none.'
        provisional:
          type: boolean
          description: A rating from too few recent games or opponents to trust.
    StatsByGame:
      type: object
      description: Under each game type, the games that counted.
      additionalProperties:
        $ref: '#/components/schemas/PlayerStats'
    PlayerRating:
      type: object
      required:
        - options
        - rating
        - deviation
        - games
      properties:
        options:
          $ref: '#/components/schemas/GameOptions'
        rating:
          type: integer
        deviation:
          type: integer
        games:
          type: integer
        provisional:
          type: boolean
          description: A rating from too few games or opponents to trust.
    LeaveRequest:
      type: object
      additionalProperties: false
      properties:
        playerId:
          $ref: '#/components/schemas/PlayerId'
        seat:
          $ref: '#/components/schemas/Seat'
    BanList:
      type: object
      required:
        - bans
        - nextCursor
      properties:
        bans:
          type: array
          items:
            $ref: '#/components/schemas/Ban'
        nextCursor:
          type:
            - string
            - 'null'
    Ban:
      type: object
      required:
        - playerId
        - name
        - room
        - bannedAt
        - expiresAt
        - reason
        - by
        - byName
      properties:
        playerId:
          type: string
        name:
          type:
            - string
            - 'null'
        room:
          type:
            - string
            - 'null'
        bannedAt:
          $ref: '#/components/schemas/Time'
        expiresAt:
          type:
            - string
            - 'null'
          format: date-time
        reason:
          type:
            - string
            - 'null'
        by:
          type:
            - string
            - 'null'
        byName:
          type:
            - string
            - 'null'
    Reason:
      type: string
      minLength: 1
      maxLength: 200
    BanRequest:
      type: object
      additionalProperties: false
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 31622400
          description: By default it lasts until it is lifted.
        reason:
          $ref: '#/components/schemas/Reason'
        by:
          $ref: '#/components/schemas/PlayerId'
    VoidPlayerRequest:
      type: object
      additionalProperties: false
      properties:
        room:
          $ref: '#/components/schemas/RoomName'
        since:
          type: string
          maxLength: 40
          description: Only games that ended since this day (in UTC) or time.
        reason:
          $ref: '#/components/schemas/Reason'
        by:
          $ref: '#/components/schemas/PlayerId'
    VoidedGames:
      type: object
      required:
        - voided
      properties:
        voided:
          type: integer
    ModerationLog:
      type: object
      required:
        - entries
        - nextCursor
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/ModerationEntry'
        nextCursor:
          type:
            - string
            - 'null'
    ModerationEntry:
      type: object
      required:
        - at
        - action
        - by
        - byName
        - playerId
        - name
        - room
        - reason
        - detail
        - expiresAt
      properties:
        at:
          $ref: '#/components/schemas/Time'
        action:
          $ref: '#/components/schemas/ModerationAction'
        by:
          type:
            - string
            - 'null'
          description: Null if the app named nobody, or they are erased.
        byName:
          type:
            - string
            - 'null'
        playerId:
          type:
            - string
            - 'null'
        name:
          type:
            - string
            - 'null'
        room:
          type:
            - string
            - 'null'
        reason:
          type:
            - string
            - 'null'
        detail:
          type:
            - string
            - 'null'
          description: "What it was done to: a game's id, a count of games, a word, a name, or the settings that changed."
        expiresAt:
          type:
            - string
            - 'null'
          format: date-time
          description: Of a timed ban.
    PuzzleRequest:
      type: object
      description: "`id` is required, but for a player's token."
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          $ref: '#/components/schemas/PlayerName'
        room:
          $ref: '#/components/schemas/RoomName'
    PuzzleNote:
      type: object
      required:
        - rating
      properties:
        rating:
          type: integer
          description: How hard the puzzle is.
        gameId:
          type: string
          description: The player's own game in which they missed this win.
        playerRating:
          $ref: '#/components/schemas/RatingChange'
    Review:
      type: object
      required:
        - moves
        - turningPoint
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedMove'
        turningPoint:
          type:
            - integer
            - 'null'
          description: The index of the move that decided the game, if one did.
    ReviewedMove:
      type: object
      required:
        - move
        - seat
        - winChance
        - better
        - judgement
      properties:
        move:
          type: string
        seat:
          $ref: '#/components/schemas/Seat'
        winChance:
          type: number
          minimum: 0
          maximum: 1
          description: The mover's after the move, a draw counting as half.
        better:
          type:
            - string
            - 'null'
          description: The engine's move, where this one gave something away.
        judgement:
          type: string
          enum:
            - best
            - good
            - inaccuracy
            - mistake
            - blunder
    CreateSeason:
      type: object
      additionalProperties: false
      properties:
        room:
          $ref: '#/components/schemas/RoomName'
        name:
          type: string
          minLength: 1
          maxLength: 64
          description: Of the season that begins.
        by:
          $ref: '#/components/schemas/PlayerId'
    Season:
      type: object
      required:
        - number
        - name
        - startedAt
        - endedAt
        - podium
      properties:
        number:
          type: integer
        name:
          type:
            - string
            - 'null'
        startedAt:
          type:
            - string
            - 'null'
          format: date-time
          description: Null for the first, which holds all before the second.
        endedAt:
          type:
            - string
            - 'null'
          format: date-time
        podium:
          type: array
          description: The first three places by wins in all games. In the present season, those who lead.
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
    SeasonList:
      type: object
      required:
        - seasons
        - nextCursor
      properties:
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/Season'
        nextCursor:
          type:
            - string
            - 'null'
    CreateSeek:
      type: object
      additionalProperties: false
      required:
        - type
      properties:
        type:
          $ref: '#/components/schemas/GameType'
        options:
          $ref: '#/components/schemas/GameOptionsRequest'
        clock:
          $ref: '#/components/schemas/ClockRequest'
        player:
          $ref: '#/components/schemas/Newcomer'
        room:
          $ref: '#/components/schemas/RoomName'
        anyRoom:
          type: boolean
          description: A seek with a `room` meets only those of that room, unless this is true.
        computerAfterSeconds:
          type: integer
          minimum: 0
          maximum: 3600
          description: Play the computer if nobody has come by then. Without it a seek expires after ten minutes.
    Seek:
      type: object
      required:
        - id
        - status
        - gameId
        - type
        - options
        - clock
        - playerId
        - room
        - createdAt
        - expiresAt
      properties:
        id:
          type: string
        status:
          type: string
          enum:
            - waiting
            - matched
            - cancelled
            - expired
        gameId:
          type:
            - string
            - 'null'
        type:
          $ref: '#/components/schemas/GameType'
        options:
          $ref: '#/components/schemas/GameOptions'
        clock:
          anyOf:
            - $ref: '#/components/schemas/Clock'
            - type: 'null'
        playerId:
          type: string
        room:
          type:
            - string
            - 'null'
        createdAt:
          $ref: '#/components/schemas/Time'
        expiresAt:
          $ref: '#/components/schemas/Time'
    Stats:
      type: object
      required:
        - timeZone
        - days
        - retention
        - rooms
      properties:
        timeZone:
          type: string
        days:
          type: array
          description: Today is last.
          items:
            $ref: '#/components/schemas/StatsDay'
        retention:
          $ref: '#/components/schemas/Retention'
        rooms:
          type: array
          description: Up to 200 that have played in these days, or in the last 30 of them. The busiest is first.
          items:
            $ref: '#/components/schemas/RoomActivity'
    StatsDay:
      type: object
      required:
        - date
        - players
        - newPlayers
        - games
        - byType
        - returnedAfterDay
        - returnedAfterWeek
      properties:
        date:
          type: string
        players:
          type: integer
        newPlayers:
          type: integer
        games:
          type: integer
        byType:
          $ref: '#/components/schemas/GamesByType'
        returnedAfterDay:
          type: integer
          description: How many of this day's newcomers played on the next.
        returnedAfterWeek:
          type: integer
          description: How many of them played 7 to 13 days later.
    GamesByType:
      type: object
      additionalProperties:
        type: integer
    Retention:
      type: object
      description: Of the newcomers of these days who first played at least a day, or a week, ago.
      required:
        - afterDay
        - afterWeek
      properties:
        afterDay:
          $ref: '#/components/schemas/Returns'
        afterWeek:
          $ref: '#/components/schemas/Returns'
    Returns:
      type: object
      required:
        - newPlayers
        - returned
      properties:
        newPlayers:
          type: integer
        returned:
          type: integer
    RoomActivity:
      type: object
      required:
        - room
        - games
        - lastPlayedAt
      properties:
        room:
          type: string
        games:
          type: integer
        lastPlayedAt:
          $ref: '#/components/schemas/Time'
    MemberList:
      type: object
      required:
        - members
      properties:
        members:
          type: array
          items:
            $ref: '#/components/schemas/Member'
    Member:
      type: object
      required:
        - playerId
        - name
        - lastPlayedAt
      properties:
        playerId:
          type: string
        name:
          type:
            - string
            - 'null'
        lastPlayedAt:
          $ref: '#/components/schemas/Time'
    Title:
      type: object
      required:
        - kind
        - name
        - at
        - room
      properties:
        kind:
          type: string
          enum:
            - tournament
            - season
        name:
          type:
            - string
            - 'null'
          description: Null if it was given none.
        at:
          $ref: '#/components/schemas/Time'
        room:
          type:
            - string
            - 'null'
        number:
          type: integer
          description: Of a season.
        type:
          $ref: '#/components/schemas/GameType'
        tournamentId:
          type: string
          description: The title outlasts the tournament.
    ChampionList:
      type: object
      required:
        - champions
        - nextCursor
      properties:
        champions:
          type: array
          items:
            $ref: '#/components/schemas/Champion'
        nextCursor:
          type:
            - string
            - 'null'
    Champion:
      type: object
      required:
        - playerId
        - name
        - title
      properties:
        playerId:
          type: string
        name:
          type:
            - string
            - 'null'
        title:
          $ref: '#/components/schemas/Title'
    TournamentFormat:
      type: string
      enum:
        - knockout
        - round-robin
        - swiss
    TournamentStatus:
      type: string
      enum:
        - open
        - running
        - finished
        - cancelled
    CreateTournament:
      type: object
      additionalProperties: false
      required:
        - type
        - format
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        repeat:
          type: string
          enum:
            - day
            - week
          description: When it ends the next one opens, to start at the same hour in the room's time zone.
        type:
          $ref: '#/components/schemas/GameType'
        format:
          $ref: '#/components/schemas/TournamentFormat'
        options:
          $ref: '#/components/schemas/GameOptionsRequest'
        clock:
          $ref: '#/components/schemas/ClockRequest'
        room:
          $ref: '#/components/schemas/RoomName'
        players:
          type: array
          description: Up to 32 in a round robin.
          maxItems: 256
          items:
            $ref: '#/components/schemas/Person'
        rounds:
          type: integer
          minimum: 1
          maximum: 31
          description: Of a Swiss. By default as many as a knockout would have.
        startsAt:
          type: string
          maxLength: 80
          description: A time within the next year, with its zone, such as `2027-03-01T18:00:00Z` or `2027-03-01 19:00
            Europe/Paris`.
    Person:
      type: object
      additionalProperties: false
      required:
        - id
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          $ref: '#/components/schemas/PlayerName'
    Newcomer:
      type: object
      description: "`id` is required, but for a player's token."
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          $ref: '#/components/schemas/PlayerName'
    Leaver:
      type: object
      additionalProperties: false
      properties:
        playerId:
          $ref: '#/components/schemas/PlayerId'
    Tournament:
      type: object
      required:
        - id
        - type
        - format
        - options
        - clock
        - room
        - status
        - players
        - roundCount
        - rounds
        - standings
        - startsAt
        - createdAt
        - finishedAt
        - name
        - repeat
        - organiser
      properties:
        name:
          type:
            - string
            - 'null'
        repeat:
          type:
            - string
            - 'null'
          enum:
            - day
            - week
            - null
        nextId:
          type: string
          description: The next of its series, once this one has ended.
        organiser:
          type: string
          enum:
            - admin
            - member
          description: In chat, whoever entered a member's tournament first can start or cancel it.
        id:
          type: string
        type:
          $ref: '#/components/schemas/GameType'
        format:
          $ref: '#/components/schemas/TournamentFormat'
        options:
          $ref: '#/components/schemas/GameOptions'
        clock:
          anyOf:
            - $ref: '#/components/schemas/Clock'
            - type: 'null'
        room:
          type:
            - string
            - 'null'
        status:
          $ref: '#/components/schemas/TournamentStatus'
        players:
          type: array
          description: As they joined, and from the start by seed.
          items:
            $ref: '#/components/schemas/Entrant'
        roundCount:
          type:
            - integer
            - 'null'
          description: Known from the start.
        rounds:
          type: array
          description: Those that have been paired.
          items:
            $ref: '#/components/schemas/TournamentRound'
        standings:
          type: array
          description: Best first. Once it is finished, place 1 is a champion, and is empty if nobody earned it.
          items:
            $ref: '#/components/schemas/Standing'
        startsAt:
          type:
            - string
            - 'null'
          format: date-time
        createdAt:
          $ref: '#/components/schemas/Time'
        finishedAt:
          type:
            - string
            - 'null'
          format: date-time
    Entrant:
      type: object
      required:
        - id
        - name
        - left
      properties:
        id:
          type:
            - string
            - 'null'
          description: Null once they are erased.
        name:
          type:
            - string
            - 'null'
        left:
          type: boolean
          description: Whether they are withdrawn. Their standing says why.
    TournamentRound:
      type: object
      required:
        - number
        - pairings
      properties:
        number:
          type: integer
        pairings:
          type: array
          description: In a knockout, down the bracket.
          items:
            $ref: '#/components/schemas/Pairing'
    Pairing:
      type: object
      required:
        - players
        - gameIds
        - points
      properties:
        players:
          type: array
          description: Two indexes into the tournament's `players`, the first mover first. A bye has null for the second.
          items:
            type:
              - integer
              - 'null'
        gameIds:
          type: array
          description: None for a bye or a walkover, and two after a drawn knockout game.
          items:
            type: string
        points:
          type:
            - array
            - 'null'
          description: Null until it is decided.
          items:
            type: number
        voided:
          type: boolean
          description: True if its game was voided or aborted, and so counts for neither.
        bySeed:
          type: boolean
          description: True if both of its knockout games were drawn, so the higher seed went on.
    Standing:
      type: object
      required:
        - place
        - player
        - playerId
        - name
        - points
        - buchholz
        - tieBreak
        - withdrawn
      properties:
        place:
          type: integer
        player:
          type: integer
          description: An index into `players`.
        playerId:
          type:
            - string
            - 'null'
        name:
          type:
            - string
            - 'null'
        points:
          type: number
          description: A win or a bye is 1, and a draw a half.
        buchholz:
          type:
            - number
            - 'null'
          description: The first tie-break of a Swiss. Null in other formats.
        tieBreak:
          type: number
          description: Sonneborn-Berger, which in a Swiss comes after `buchholz`.
        withdrawn:
          type:
            - string
            - 'null'
          enum:
            - left
            - no-show
            - banned
            - null
          description: Why they play no more. A banned player is placed last.
    TournamentList:
      type: object
      required:
        - tournaments
        - nextCursor
      properties:
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
        nextCursor:
          type:
            - string
            - 'null'
    Swap2Stage:
      type: object
      description: Under the Swap2 opening, where `x` is black whichever seat has it.
      required:
        - toPlace
        - black
      properties:
        toPlace:
          type: integer
          description: Stones that the seat on turn has yet to place. At 0 it chooses, unless `black` is known.
        black:
          type:
            - integer
            - 'null'
          description: The seat that has black, once the colours are chosen.
    WordBuilderState:
      type: object
      required:
        - source
        - words
        - remainingCount
      properties:
        source:
          type: string
        words:
          type: array
          description: A list for each seat.
          items:
            type: array
            items:
              type: string
        remainingCount:
          type: integer
        target:
          type:
            - integer
            - 'null'
          description: The words that beat the computer; null in other games.
        missed:
          type: array
          description: Some words that nobody found, once it is over.
          items:
            type: string
    WordBattleState:
      type: object
      required:
        - shared
        - hands
        - health
      properties:
        shared:
          type: array
          items:
            type: string
        hands:
          type: array
          description: A list for each seat; null unless it is the viewer's or the game is over.
          items:
            type:
              - array
              - 'null'
            items:
              type: string
        health:
          type: array
          items:
            type: integer
        lastWord:
          type: boolean
          description: Seat 1 is down, and has one last word.
    FoundWord:
      type: object
      required:
        - word
        - seat
        - points
      properties:
        word:
          type: string
        seat:
          type: integer
        points:
          type: integer
    WordRaceState:
      type: object
      required:
        - source
        - scores
        - found
        - remainingCount
      properties:
        source:
          type: string
        scores:
          type: array
          description: Each seat's points.
          items:
            type: integer
        found:
          type: array
          description: In the order in which they were said.
          items:
            $ref: '#/components/schemas/FoundWord'
        remainingCount:
          type: integer
          description: The words that are still to be found.
        missed:
          type: array
          description: The longest common words that nobody found, once it is over.
          items:
            type: string
    MarkedGuess:
      type: object
      required:
        - word
        - marks
        - seat
      properties:
        word:
          type: string
        marks:
          type: array
          description: 'In word guess, one a letter: in its place, elsewhere in the answer, or not there.'
          items:
            type: string
            enum:
              - exact
              - near
              - absent
        seat:
          type: integer
    WordGuessState:
      type: object
      required:
        - guesses
        - guessesLeft
        - keyboard
      properties:
        guesses:
          type: array
          items:
            $ref: '#/components/schemas/MarkedGuess'
        guessesLeft:
          type: integer
        keyboard:
          type: array
          description: The dictionary's letters, in rows.
          items:
            type: string
        answer:
          type: string
          description: Once it is over.
    QuestMonster:
      type: object
      required:
        - id
        - health
        - maxHealth
      properties:
        id:
          type: string
        health:
          type: integer
        maxHealth:
          type: integer
    QuestIntent:
      description: What the monster will do after the next move, if it survives it.
      type: object
      required:
        - ability
        - amount
        - damage
        - tiles
        - foil
      properties:
        ability:
          type: string
          enum:
            - strike
            - poison
            - lock
            - spoil
            - armour
            - mirror
            - heal
        amount:
          type: integer
          description: Poison or health to add, the shortest word that pierces armour, or the longest that a mirror lets by.
        damage:
          type: integer
          description: The health that it will take.
        tiles:
          type: array
          description: What it will lock or spoil, unless the word uses them first.
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 15
        foil:
          type:
            - string
            - 'null'
          description: A word with this letter stops it.
    WordQuestState:
      type: object
      required:
        - letters
        - locked
        - spoiled
        - health
        - maxHealth
        - poison
        - lives
        - stage
        - stageCount
        - monster
        - intent
      properties:
        letters:
          type: string
          description: The 16 tiles. A tile is known by its index here.
        locked:
          type: array
          description: They cannot be played.
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 15
        spoiled:
          type: array
          description: They deal no damage.
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 15
        health:
          type: integer
        maxHealth:
          type: integer
        poison:
          type: integer
          description: The health that the next move costs. It falls by one with each.
        lives:
          type: integer
          description: With the present one.
        stage:
          type: integer
          description: How many monsters lie behind.
        stageCount:
          type: integer
          description: The monsters of the location, with its boss.
        monster:
          $ref: '#/components/schemas/QuestMonster'
        intent:
          $ref: '#/components/schemas/QuestIntent'
    ReversiState:
      type: object
      required:
        - rows
      properties:
        rows:
          type: array
          description: Row 1 first; of `.`, `x` (black) and `o`.
          items:
            type: string
    Sea:
      type: object
      required:
        - ships
        - shots
        - ready
        - shuffles
      properties:
        ships:
          type: array
          description: All of one's own, and of the other's those that are sunk.
          items:
            type: array
            description: Cells in reading order, from 0 at `a1`.
            items:
              type: integer
        shots:
          type: string
          description: '100 cells: `.` not fired at, `o` a miss, `x` a hit, `#` sunk.'
        ready:
          type: boolean
        shuffles:
          type: integer
          description: How many are left.
    BattleshipState:
      type: object
      required:
        - seas
      properties:
        turn:
          type: integer
          description: The seat that fires next.
        seas:
          type: array
          description: By seat.
          items:
            $ref: '#/components/schemas/Sea'
    RockPaperScissorsState:
      type: object
      required:
        - rounds
        - points
      properties:
        rounds:
          type: array
          description: The rounds that are over.
          items:
            type: array
            description: By seat.
            items:
              type:
                - string
                - 'null'
        hands:
          type: array
          description: All null, unless the game ended in the middle of a round.
          items:
            type:
              - string
              - 'null'
        points:
          type: array
          description: The rounds that each seat has won.
          items:
            type: integer
    HangmanState:
      type: object
      required:
        - word
        - found
        - missed
        - lives
        - keyboard
      properties:
        word:
          type: array
          description: Null for a letter that is still hidden.
          items:
            type:
              - string
              - 'null'
        found:
          type: array
          description: The letters that were tried and are in the word.
          items:
            type: string
        missed:
          type: array
          description: The letters and words that were wrong.
          items:
            type: string
        lives:
          type: integer
        keyboard:
          type: array
          description: The alphabet, in rows.
          items:
            type: string
        answer:
          type: string
          description: Once the game is over.
    SpyCard:
      type: object
      required:
        - word
        - colour
        - turned
      properties:
        word:
          type: string
        colour:
          type:
            - string
            - 'null'
          description: '`blue`, `red`, `grey` or `black`. Until the card is turned, only the captains see it.'
        turned:
          type: boolean
    SpyClue:
      type:
        - object
        - 'null'
      description: Null while the captain thinks.
      properties:
        word:
          type: string
        count:
          type: integer
        guesses:
          type: integer
          description: Made so far.
    WordSpiesState:
      type: object
      required:
        - cards
        - team
        - clue
      properties:
        cards:
          type: array
          description: 25, in reading order.
          items:
            $ref: '#/components/schemas/SpyCard'
        team:
          type: integer
          description: 'The team whose turn it is: 0 is blue.'
        clue:
          $ref: '#/components/schemas/SpyClue'
