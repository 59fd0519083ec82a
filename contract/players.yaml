paths:
  /v1/players/{id}:
    get:
      operationId: getPlayer
      x-tokens: [player]
      tags: [Leaderboards]
      summary: Read a player
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
      responses:
        '200':
          description: The player.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Player' } }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: erasePlayer
      tags: [Leaderboards]
      summary: Erase a player
      description: Aborts their games, makes them anonymous in finished ones and takes them off every board.
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
      responses:
        '204': { description: Nothing is kept about the player. }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    Player:
      type: object
      required: [id, name]
      properties:
        id: { type: string }
        name: { type: [string, 'null'] }
