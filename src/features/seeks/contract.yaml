paths:
  /v1/seeks:
    post:
      operationId: createSeek
      x-tokens: [player]
      tags: [Games]
      summary: Find an opponent
      description: >-
        Seeks for the same game, options and clock meet, near ratings first. One that is matched gives up its player's others.
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/CreateSeek' }
            examples:
              usual:
                summary: Ann takes the computer if nobody comes in a minute
                value: { type: gomoku, player: { id: ann, name: Ann }, computerAfterSeconds: 60 }
      responses:
        '201': { $ref: '#/components/responses/Seek' }
        default: { $ref: '#/components/responses/Problem' }
  /v1/seeks/{id}:
    get:
      operationId: getSeek
      x-tokens: [player]
      tags: [Games]
      summary: Read a seek, or wait for its match
      parameters:
        - { $ref: '#/components/parameters/SeekId' }
        - { $ref: '#/components/parameters/WaitSeconds' }
      responses:
        '200': { $ref: '#/components/responses/Seek' }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: cancelSeek
      x-tokens: [player]
      tags: [Games]
      summary: Give a seek up
      description: >-
        One that has been matched meanwhile stays so.
      parameters:
        - { $ref: '#/components/parameters/SeekId' }
      responses:
        '200': { $ref: '#/components/responses/Seek' }
        default: { $ref: '#/components/responses/Problem' }
components:
  parameters:
    SeekId: { name: id, in: path, required: true, description: The seek's `id`., schema: { type: string } }
  responses:
    Seek:
      description: The seek.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Seek' } }
  schemas:
    EventType: { enum: [seek.matched, seek.cancelled, seek.expired] }
    Event:
      properties:
        seekId: { type: string }
        seek: { $ref: '#/components/schemas/Seek' }
    CreateSeek:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: { $ref: '#/components/schemas/GameType' }
        options: { $ref: '#/components/schemas/GameOptionsRequest' }
        clock: { $ref: '#/components/schemas/ClockRequest' }
        player: { $ref: '#/components/schemas/Newcomer' }
        room: { $ref: '#/components/schemas/RoomName' }
        anyRoom:
          { type: boolean, description: 'A seek with a `room` meets only those of that room, unless this is true.' }
        computerAfterSeconds:
          type: integer
          minimum: 0
          maximum: 3600
          description: Play the computer if nobody has come by then. Without it a seek expires after ten minutes.
    Seek:
      type: object
      required: [id, status, gameId, type, options, clock, playerId, room, createdAt, expiresAt]
      properties:
        id: { type: string }
        status: { type: string, enum: [waiting, matched, cancelled, expired] }
        gameId: { type: [string, 'null'] }
        type: { $ref: '#/components/schemas/GameType' }
        options: { $ref: '#/components/schemas/GameOptions' }
        clock: { anyOf: [{ $ref: '#/components/schemas/Clock' }, { type: 'null' }] }
        playerId: { type: string }
        room: { type: [string, 'null'] }
        createdAt: { $ref: '#/components/schemas/Time' }
        expiresAt: { $ref: '#/components/schemas/Time' }
