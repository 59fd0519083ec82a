paths:
  /v1/games/{id}/tokens:
    post:
      operationId: createSeatToken
      x-tokens: [player]
      tags: [Games]
      summary: Make a seat token, an invitation or a watching link
      description: 'A seat token acts as one seat of this game and its rematches, and sees only what that seat sees. An
        invitation takes an open seat once, and is then good only for watching. Send a token as `Authorization: Bearer
        TOKEN`, or hand over its `url`.'
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/TokenRequest' }
            examples:
              ann: { summary: Ann acts, value: { playerId: ann } }
              seat: { summary: The first seat, value: { seat: 0 } }
              watch: { summary: A link for spectators, value: { kind: watch } }
      responses:
        '200':
          description: The token.
          content:
            application/json: { schema: { $ref: '#/components/schemas/SeatToken' } }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: revokeSeatTokens
      tags: [Games]
      summary: Revoke a game's tokens
      description: Of every kind, for this game and the rematches after it.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
      responses:
        '204': { description: None of them works. }
        default: { $ref: '#/components/responses/Problem' }
  /v1/players/{id}/tokens:
    post:
      operationId: createPlayerToken
      tags: [Games]
      summary: Make a player's link
      description: The whole play page, as that player, for 30 days. The token acts and sees only as them.
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/PlayerTokenRequest' }
            examples: { usual: { summary: For Ann, value: { name: Ann } } }
      responses:
        '200':
          description: The token.
          content:
            application/json: { schema: { $ref: '#/components/schemas/PlayerToken' } }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: revokePlayerTokens
      tags: [Games]
      summary: Revoke a player's links
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
      responses:
        '204': { description: None of them works. }
        default: { $ref: '#/components/responses/Problem' }
  /v1/me:
    get:
      operationId: getCaller
      x-tokens: [player, seat, invitation, watch, admin]
      tags: [Tools]
      summary: Who the key or token is
      responses:
        '200':
          description: The caller.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Caller' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    SeatToken:
      type: object
      required: [token, url, seat]
      properties:
        token: { type: string }
        url: { type: string, description: 'The play page, with the token in its fragment.' }
        seat: { $ref: '#/components/schemas/Seat' }
    TokenRequest:
      type: object
      additionalProperties: false
      properties:
        kind: { type: string, enum: [seat, invitation, watch], description: '`seat` by default.' }
        playerId: { $ref: '#/components/schemas/PlayerId' }
        seat: { $ref: '#/components/schemas/Seat' }
    PlayerTokenRequest:
      type: object
      additionalProperties: false
      properties:
        name: { $ref: '#/components/schemas/PlayerName' }
        room: { $ref: '#/components/schemas/RoomName' }
    PlayerToken:
      type: object
      required: [token, url, expiresAt]
      properties:
        token: { type: string }
        url: { type: string, description: 'The play page, with the token in its fragment.' }
        expiresAt: { $ref: '#/components/schemas/Time' }
    Caller:
      type: object
      required: [kind]
      properties:
        kind: { type: string, enum: [app, player, seat, invitation, watch, admin] }
        id: { type: string }
        name: { type: string }
        room: { type: string }
