paths:
  /v1/players/{id}/blocks:
    get:
      operationId: listBlocks
      x-tokens: [player]
      tags: [Moderation]
      summary: List those whom a player has blocked, latest first
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
      responses:
        '200':
          description: All of them, which are 200 at most.
          content:
            application/json: { schema: { $ref: '#/components/schemas/BlockList' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/players/{id}/blocks/{otherId}:
    put:
      operationId: blockPlayer
      x-tokens: [player]
      tags: [Moderation]
      summary: Block another player
      description: Neither can challenge the other or join their game, and no seek pairs them. A tournament still may.
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
        - { $ref: '#/components/parameters/BlockedId' }
      responses:
        '204': { description: They are blocked. }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: unblockPlayer
      x-tokens: [player]
      tags: [Moderation]
      summary: Lift a block
      parameters:
        - { $ref: '#/components/parameters/PlayerId' }
        - { $ref: '#/components/parameters/BlockedId' }
      responses:
        '204': { description: There is no such block. }
        default: { $ref: '#/components/responses/Problem' }
components:
  parameters:
    BlockedId:
      { name: otherId, in: path, required: true, schema: { $ref: '#/components/schemas/PlayerId' }, example: bob }
  schemas:
    ProblemCode: { enum: [blocked, too-many-challenges] }
    BlockList:
      type: object
      required: [blocks]
      properties:
        blocks: { type: array, items: { $ref: '#/components/schemas/Block' } }
    Block:
      type: object
      required: [playerId, name, blockedAt]
      properties:
        playerId: { type: string }
        name: { type: [string, 'null'] }
        blockedAt: { $ref: '#/components/schemas/Time' }
