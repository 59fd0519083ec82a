paths:
  /v1/games/{id}/review:
    get:
      operationId: getReview
      x-tokens: [player, seat, invitation, watch]
      tags: [Games]
      summary: Review a finished board game, move by move
      description: It is made once, in a few seconds, and is then the same for everybody.
      parameters:
        - { $ref: '#/components/parameters/GameId' }
      responses:
        '200':
          description: The review.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Review' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    Review:
      type: object
      required: [moves, turningPoint]
      properties:
        moves: { type: array, items: { $ref: '#/components/schemas/ReviewedMove' } }
        turningPoint:
          { type: [integer, 'null'], description: 'The index of the move that decided the game, if one did.' }
    ReviewedMove:
      type: object
      required: [move, seat, winChance, better, judgement]
      properties:
        move: { type: string }
        seat: { $ref: '#/components/schemas/Seat' }
        winChance:
          { type: number, minimum: 0, maximum: 1, description: "The mover's after the move, a draw counting as half." }
        better: { type: [string, 'null'], description: "The engine's move, where this one gave something away." }
        judgement: { type: string, enum: [best, good, inaccuracy, mistake, blunder] }
