paths:
  /v1/games/{id}/tokens:
    post:
      operationId: createSeatToken
      tags: [Games]
      summary: Make a seat token
      description:
        'Lets a browser or a remote friend act as one seat of this game and its rematches, and see only what that
        seat sees. Send it as `Authorization: Bearer TOKEN`, or hand over its `url`. It belongs to the seat, which may
        still be open.'
      parameters:
        - { $ref: '#/components/parameters/GameId' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Command' }
            examples:
              ann: { summary: Ann acts, value: { playerId: ann } }
              seat: { summary: The first seat, value: { seat: 0 } }
      responses:
        '200':
          description: The token.
          content:
            application/json: { schema: { $ref: '#/components/schemas/SeatToken' } }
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
