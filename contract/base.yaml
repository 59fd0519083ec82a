openapi: 3.1.0
info:
  title: Parlor
  version: 1.1.0
  license: { name: MIT, identifier: MIT }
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
  - { url: . }
security:
  - { bearer: [] }
  - {}
tags:
  - { name: Games, description: 'Create, find and look at games.' }
  - { name: Moves, description: Play a game. }
  - { name: Leaderboards, description: Rankings and players. }
  - { name: Chat, description: Host every game in a chat with one call. }
  - { name: Tools, description: 'Rules, analysis, words and the event feed.' }
  - { name: Service, description: For operators. These need no key. }
paths: {}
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
      schema: { type: string }
    PlayerId:
      name: id
      in: path
      required: true
      schema: { $ref: '#/components/schemas/PlayerId' }
      example: ann
    OnlyRoom:
      { name: room, in: query, description: In this room alone., schema: { $ref: '#/components/schemas/RoomName' } }
    GameType:
      name: type
      in: path
      required: true
      schema: { $ref: '#/components/schemas/GameType' }
      example: gomoku
    Room:
      name: room
      in: path
      required: true
      schema: { $ref: '#/components/schemas/RoomName' }
      example: chat-42
    ViewerId:
      name: playerId
      in: query
      description: Whose view to give. With neither this nor `seat`, it is the spectator's.
      schema: { $ref: '#/components/schemas/PlayerId' }
    ViewerSeat: { name: seat, in: query, schema: { $ref: '#/components/schemas/Seat' } }
    Locale: { name: locale, in: query, schema: { $ref: '#/components/schemas/Locale' } }
    CacheBuster:
      name: v
      in: query
      description: Ignored. Put the game's version here for platforms that cache a picture by its URL.
      schema: { type: string }
    Cursor:
      name: cursor
      in: query
      description: The `nextCursor` of the page before.
      schema: { type: string, maxLength: 1000 }
    WaitSeconds:
      name: waitSeconds
      in: query
      description: How long to wait for news; 0 by default.
      schema: { type: number, minimum: 0, maximum: 30 }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description:
        'Up to 255 characters, quoted or not, kept 24 hours. A repeat does not act again: it answers with the first
        status, the game as it now stands and `Idempotent-Replayed: true`.'
      schema: { type: string }
    WithScene:
      name: scene
      in: query
      description: Adds `scene`, the position as drawable parts.
      schema: { type: boolean }
    Around:
      name: around
      in: query
      description: Centre the page on this player. It is empty when they are not on the leaderboard.
      schema: { $ref: '#/components/schemas/PlayerId' }
  responses:
    Game:
      description: The game, as the caller may see it.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Game' } }
    NewGame:
      description: The new game, as the caller may see it.
      headers: { Location: { description: Where to read it., schema: { type: string } } }
      content:
        application/json: { schema: { $ref: '#/components/schemas/Game' } }
    Problem:
      description: A refusal (RFC 9457).
      headers:
        Retry-After: { description: 'Seconds, with 429 and 503.', schema: { type: integer } }
      content: { application/problem+json: { schema: { $ref: '#/components/schemas/Problem' } } }
  schemas:
    GameType: { type: string }
    Action: { type: string, description: What a game offers in place of a move. }
    EndReason: { type: string, enum: [resigned, timeout, agreed, aborted] }
    UnrankedReason:
      type: string
      enum: [guest, same-player, no-person, seed, set-position, requested]
    GameStatus: { type: string, enum: [waiting, active, finished] }
    Level: { type: string, enum: [easy, medium, hard, master] }
    Computer:
      type: string
      description: A level; `rated`, with a `rating`; or `adaptive`, which meets the person at their own strength.
      enum: [easy, medium, hard, master, rated, adaptive]
    Language: { type: string, description: The dictionary. }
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
    PageSize: { type: integer, minimum: 1, maximum: 100 }
    Time: { type: string, format: date-time }
    ExpectedVersion:
      type: integer
      minimum: 0
      description: Act only if the game is still at this version, else refuse with `version-conflict`.
    ClockRequest:
      type: object
      description: Either a time for each move, or a bank with an increment. What was read can be sent back.
      additionalProperties: false
      properties:
        perMoveSeconds: { type: integer, minimum: 5, maximum: 2592000 }
        initialSeconds: { type: integer, minimum: 5, maximum: 2592000 }
        incrementSeconds:
          type: integer
          minimum: 0
          maximum: 2592000
          description: Added after each move; 0 by default.
    Clock:
      type: object
      required: [perMoveSeconds]
      properties:
        perMoveSeconds: { type: integer, description: 'With a bank, the same as `initialSeconds`.' }
        initialSeconds: { type: integer }
        incrementSeconds: { type: integer }
    Range:
      type: object
      required: [min, max]
      properties: { min: { type: integer }, max: { type: integer } }
    ProblemCode:
      type: string
      enum:
        [
          malformed-json,
          bad-encoding,
          unauthorized,
          forbidden,
          not-a-player,
          banned,
          not-found,
          method-not-allowed,
          not-your-turn,
          not-computers-turn,
          version-conflict,
          game-over,
          game-not-started,
          game-type-unavailable,
          seat-taken,
          undo-not-allowed,
          nothing-to-undo,
          draw-not-allowed,
          hint-not-allowed,
          claim-not-allowed,
          abort-not-allowed,
          rematch-not-allowed,
          already-playing,
          limit-reached,
          cursor-expired,
          too-large,
          invalid-request,
          player-required,
          idempotency-key-reused,
          unreadable-move,
          rate-limited,
          internal,
          overloaded,
          store-unavailable,
        ]
    Problem:
      type: object
      required: [type, title, status, code, detail, requestId]
      properties:
        type: { type: string }
        title: { type: string }
        status: { type: integer }
        code: { $ref: '#/components/schemas/ProblemCode' }
        detail: { type: string, description: What to do about it. }
        requestId: { type: string }
        errors: { type: array, items: { $ref: '#/components/schemas/FieldError' } }
        suggestions:
          type: array
          description: Moves that may have been meant.
          items: { type: string }
        move: { type: string, description: 'The cell or word, as it was read.' }
        reason: { type: string, description: 'Why a word is not accepted, or a finer cause, such as `outside-help`.' }
        baseForm: { type: string, description: The form of the word that can be played. }
        missing:
          type: array
          description: Letters that the word lacks.
          items: { type: string }
        limit: { type: integer, description: The board size or word length that was not met. }
        columns: { type: integer }
        rows: { type: integer }
    FieldError:
      type: object
      required: [pointer, detail]
      properties:
        pointer:
          type: string
          description: A JSON pointer into the body, or `/name` for a parameter.
        detail: { type: string }
