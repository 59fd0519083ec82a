paths:
  /v1/games/{id}/leave:
    post:
      operationId: leaveGame
      x-tokens: [player, seat]
      tags: [Games]
      summary: Give up a seat in a game that has not begun
      description:
        The seat is open again, its tokens end, and the rest go on waiting. The host's token may name another player, who
        then cannot join again.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
        - { $ref: '#/components/parameters/WithScene' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/LeaveRequest' }
            examples: { bob: { summary: Bob leaves, value: { playerId: bob } } }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    ProblemCode: { enum: [game-started] }
    ModerationAction: { enum: [kick] }
    Game:
      properties:
        host: { type: integer, description: 'While it waits: the seat of whoever made it, or has taken over.' }
    LeaveRequest:
      type: object
      additionalProperties: false
      properties:
        playerId: { $ref: '#/components/schemas/PlayerId' }
        seat: { $ref: '#/components/schemas/Seat' }
