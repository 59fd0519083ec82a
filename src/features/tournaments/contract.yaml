tags:
  - { name: Tournaments, description: Rounds that pair and advance by themselves. }
paths:
  /v1/tournaments:
    post:
      operationId: createTournament
      x-tokens: [admin]
      tags: [Tournaments]
      summary: Create a tournament
      description: >-
        It is open until it is started, by a call or at `startsAt`.
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/CreateTournament' }
            examples:
              usual:
                summary: A knockout of three
                value:
                  { type: tic-tac-toe, format: knockout, players: [{ id: ann, name: Ann }, { id: cat }, { id: dan }] }
      responses:
        '201': { $ref: '#/components/responses/Tournament' }
        default: { $ref: '#/components/responses/Problem' }
    get:
      operationId: listTournaments
      x-tokens: [player, admin]
      tags: [Tournaments]
      summary: List tournaments, newest first
      description: >-
        A page may be short; go on until `nextCursor` is null.
      parameters:
        - { name: playerId, in: query, schema: { $ref: '#/components/schemas/PlayerId' } }
        - { $ref: '#/components/parameters/OnlyRoom' }
        - name: community
          in: query
          description: With `room`, those of every room on its ladder.
          schema: { type: boolean }
        - { name: status, in: query, schema: { $ref: '#/components/schemas/TournamentStatus' } }
        - { name: limit, in: query, schema: { $ref: '#/components/schemas/PageSize' } }
        - { $ref: '#/components/parameters/Cursor' }
      responses:
        '200':
          description: One page of tournaments.
          content:
            application/json: { schema: { $ref: '#/components/schemas/TournamentList' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/champions:
    get:
      operationId: listChampions
      x-tokens: [player, admin]
      tags: [Tournaments]
      summary: List tournaments' champions, newest first
      description: They are kept after their tournaments are gone. A page may be short; go on until `nextCursor` is null.
      parameters:
        - { $ref: '#/components/parameters/Community' }
        - { name: limit, in: query, description: 20 by default., schema: { $ref: '#/components/schemas/PageSize' } }
        - { $ref: '#/components/parameters/Cursor' }
      responses:
        '200':
          description: One page of champions.
          content:
            application/json: { schema: { $ref: '#/components/schemas/ChampionList' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/tournaments/{id}:
    get:
      operationId: getTournament
      x-tokens: [player]
      tags: [Tournaments]
      summary: Read a tournament
      parameters:
        - { $ref: '#/components/parameters/TournamentId' }
      responses:
        '200': { $ref: '#/components/responses/Tournament' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/tournaments/{id}/standings.txt:
    get:
      operationId: getStandingsText
      x-tokens: [player]
      tags: [Tournaments]
      summary: The standings, or the bracket, as text
      parameters:
        - { $ref: '#/components/parameters/TournamentId' }
        - { $ref: '#/components/parameters/Locale' }
        - { $ref: '#/components/parameters/CacheBuster' }
      responses:
        '200':
          description: The text.
          content:
            text/plain: { schema: { type: string } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/tournaments/{id}/standings.png:
    get:
      operationId: getStandingsPicture
      x-tokens: [player]
      tags: [Tournaments]
      summary: The standings, or the bracket, as a picture
      parameters:
        - { $ref: '#/components/parameters/TournamentId' }
        - { $ref: '#/components/parameters/Locale' }
        - { $ref: '#/components/parameters/CacheBuster' }
      responses:
        '200':
          description: The picture.
          content:
            image/png: { schema: { type: string, format: binary } }
            # For client generators that know no image types.
            application/octet-stream: { schema: { type: string, format: binary } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/tournaments/{id}/join:
    post:
      operationId: joinTournament
      x-tokens: [player]
      tags: [Tournaments]
      summary: Enter
      description: Before the start or, in a Swiss, until its last round is paired.
      parameters:
        - { $ref: '#/components/parameters/TournamentId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Newcomer' }
            examples:
              usual:
                summary: Bob joins
                value: { id: bob, name: Bob }
      responses:
        '200': { $ref: '#/components/responses/Tournament' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/tournaments/{id}/leave:
    post:
      operationId: leaveTournament
      x-tokens: [player, admin]
      tags: [Tournaments]
      summary: Withdraw
      description: >-
        After the start the player forfeits their game and any to come. Whom an admin token takes out cannot enter again.
      parameters:
        - { $ref: '#/components/parameters/TournamentId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Leaver' }
            examples:
              usual:
                summary: Ann leaves
                value: { playerId: ann }
      responses:
        '200': { $ref: '#/components/responses/Tournament' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/tournaments/{id}/start:
    post:
      operationId: startTournament
      x-tokens: [admin]
      tags: [Tournaments]
      summary: Start it now
      parameters:
        - { $ref: '#/components/parameters/TournamentId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      responses:
        '200': { $ref: '#/components/responses/Tournament' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/tournaments/{id}/cancel:
    post:
      operationId: cancelTournament
      x-tokens: [admin]
      tags: [Tournaments]
      summary: Call it off
      description: >-
        Its unfinished games are aborted, and it does not repeat.
      parameters:
        - { $ref: '#/components/parameters/TournamentId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      responses:
        '200': { $ref: '#/components/responses/Tournament' }
        default: { $ref: '#/components/responses/Problem' }
components:
  parameters:
    TournamentId: { name: id, in: path, required: true, description: The tournament's `id`., schema: { type: string } }
  responses:
    Tournament:
      description: The tournament.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Tournament' } }
  schemas:
    ProblemCode: { enum: [tournament-closed, too-few-players] }
    EndReason: { enum: [forfeit] }
    EventType:
      enum:
        [
          tournament.created,
          tournament.postponed,
          tournament.starting,
          tournament.started,
          tournament.round,
          tournament.finished,
          tournament.cancelled,
        ]
    Event:
      properties:
        tournamentId: { type: string }
        round: { type: integer, description: Of a tournament. }
        tournament: { $ref: '#/components/schemas/Tournament' }
    ModerationAction: { enum: [open-tournament, start-tournament, cancel-tournament, withdraw] }
    Game:
      properties:
        clockStartsAt:
          type: string
          format: date-time
          description: In a tournament's further games, no clock runs before this. Moves may be made at once.
    ChampionList:
      type: object
      required: [champions, nextCursor]
      properties:
        champions: { type: array, items: { $ref: '#/components/schemas/Champion' } }
        nextCursor: { type: [string, 'null'] }
    Champion:
      type: object
      required: [playerId, name, title]
      properties:
        playerId: { type: string }
        name: { type: [string, 'null'] }
        title: { $ref: '#/components/schemas/Title' }
    TournamentFormat: { type: string, enum: [knockout, round-robin, swiss] }
    TournamentStatus: { type: string, enum: [open, running, finished, cancelled] }
    CreateTournament:
      type: object
      additionalProperties: false
      required: [type, format]
      properties:
        name: { type: string, minLength: 1, maxLength: 64 }
        repeat:
          type: string
          enum: [day, week]
          description: When it ends the next one opens, to start at the same hour in the room's time zone.
        type: { $ref: '#/components/schemas/GameType' }
        format: { $ref: '#/components/schemas/TournamentFormat' }
        options: { $ref: '#/components/schemas/GameOptionsRequest' }
        clock: { $ref: '#/components/schemas/ClockRequest' }
        room: { $ref: '#/components/schemas/RoomName' }
        players:
          {
            type: array,
            description: Up to 32 in a round robin.,
            maxItems: 256,
            items: { $ref: '#/components/schemas/Person' },
          }
        rounds:
          {
            type: integer,
            minimum: 1,
            maximum: 31,
            description: Of a Swiss. By default as many as a knockout would have.,
          }
        startsAt:
          {
            type: string,
            maxLength: 80,
            description: 'A time within the next year, with its zone, such as `2027-03-01T18:00:00Z` or `2027-03-01 19:00 Europe/Paris`.',
          }
    Person:
      type: object
      additionalProperties: false
      required: [id]
      properties:
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/PlayerName' }
    Newcomer:
      type: object
      description: "`id` is required, but for a player's token."
      additionalProperties: false
      properties:
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/PlayerName' }
    Leaver:
      type: object
      additionalProperties: false
      properties:
        playerId: { $ref: '#/components/schemas/PlayerId' }
    Tournament:
      type: object
      required:
        [
          id,
          type,
          format,
          options,
          clock,
          room,
          status,
          players,
          roundCount,
          rounds,
          standings,
          startsAt,
          createdAt,
          finishedAt,
          name,
          repeat,
          organiser,
        ]
      properties:
        name: { type: [string, 'null'] }
        repeat: { type: [string, 'null'], enum: [day, week, null] }
        nextId: { type: string, description: 'The next of its series, once this one has ended.' }
        organiser:
          type: string
          enum: [admin, member]
          description: In chat, whoever entered a member's tournament first can start or cancel it.
        id: { type: string }
        type: { $ref: '#/components/schemas/GameType' }
        format: { $ref: '#/components/schemas/TournamentFormat' }
        options: { $ref: '#/components/schemas/GameOptions' }
        clock: { anyOf: [{ $ref: '#/components/schemas/Clock' }, { type: 'null' }] }
        room: { type: [string, 'null'] }
        status: { $ref: '#/components/schemas/TournamentStatus' }
        players:
          {
            type: array,
            description: 'As they joined, and from the start by seed.',
            items: { $ref: '#/components/schemas/Entrant' },
          }
        roundCount: { type: [integer, 'null'], description: Known from the start. }
        rounds:
          {
            type: array,
            description: Those that have been paired.,
            items: { $ref: '#/components/schemas/TournamentRound' },
          }
        standings:
          {
            type: array,
            description: 'Best first. Once it is finished, place 1 is a champion, and is empty if nobody earned it.',
            items: { $ref: '#/components/schemas/Standing' },
          }
        startsAt: { type: [string, 'null'], format: date-time }
        createdAt: { $ref: '#/components/schemas/Time' }
        finishedAt: { type: [string, 'null'], format: date-time }
    Entrant:
      type: object
      required: [id, name, left]
      properties:
        id: { type: [string, 'null'], description: Null once they are erased. }
        name: { type: [string, 'null'] }
        left: { type: boolean, description: Whether they are withdrawn. Their standing says why. }
    TournamentRound:
      type: object
      required: [number, pairings]
      properties:
        number: { type: integer }
        pairings:
          {
            type: array,
            description: 'In a knockout, down the bracket.',
            items: { $ref: '#/components/schemas/Pairing' },
          }
    Pairing:
      type: object
      required: [players, gameIds, points]
      properties:
        players:
          type: array
          description: Two indexes into the tournament's `players`, the first mover first. A bye has null for the second.
          items: { type: [integer, 'null'] }
        gameIds:
          {
            type: array,
            description: 'None for a bye or a walkover, and two after a drawn knockout game.',
            items: { type: string },
          }
        points: { type: [array, 'null'], description: Null until it is decided., items: { type: number } }
        voided: { type: boolean, description: 'True if its game was voided or aborted, and so counts for neither.' }
        bySeed:
          { type: boolean, description: 'True if both of its knockout games were drawn, so the higher seed went on.' }
    Standing:
      type: object
      required: [place, player, playerId, name, points, buchholz, tieBreak, withdrawn]
      properties:
        place: { type: integer }
        player: { type: integer, description: An index into `players`. }
        playerId: { type: [string, 'null'] }
        name: { type: [string, 'null'] }
        points: { type: number, description: 'A win or a bye is 1, and a draw a half.' }
        buchholz: { type: [number, 'null'], description: The first tie-break of a Swiss. Null in other formats. }
        tieBreak: { type: number, description: 'Sonneborn-Berger, which in a Swiss comes after `buchholz`.' }
        withdrawn:
          type: [string, 'null']
          enum: [left, no-show, banned, null]
          description: Why they play no more. A banned player is placed last.
    TournamentList:
      type: object
      required: [tournaments, nextCursor]
      properties:
        tournaments: { type: array, items: { $ref: '#/components/schemas/Tournament' } }
        nextCursor: { type: [string, 'null'] }
