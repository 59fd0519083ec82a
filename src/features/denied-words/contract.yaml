paths:
  /v1/rooms/{room}/denied-words:
    get:
      operationId: listDeniedWords
      x-tokens: [admin]
      tags: [Moderation]
      summary: List the words that a room's community denies
      parameters:
        - { $ref: '#/components/parameters/Room' }
      responses:
        '200':
          description: All of them, which are 200 at most.
          content:
            application/json: { schema: { $ref: '#/components/schemas/DeniedWords' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/rooms/{room}/denied-words/{word}:
    put:
      operationId: denyWord
      x-tokens: [admin]
      tags: [Moderation]
      summary: Deny a word
      description: A person who plays or chooses it in the room, or in another on its ladder, gets `word-denied`.
      parameters:
        - { $ref: '#/components/parameters/Room' }
        - { $ref: '#/components/parameters/DeniedWord' }
        - { $ref: '#/components/parameters/By' }
      responses:
        '204': { description: It is denied. }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: allowWord
      x-tokens: [admin]
      tags: [Moderation]
      summary: Stop denying a word
      parameters:
        - { $ref: '#/components/parameters/Room' }
        - { $ref: '#/components/parameters/DeniedWord' }
        - { $ref: '#/components/parameters/By' }
      responses:
        '204': { description: The dictionary decides again. }
        default: { $ref: '#/components/responses/Problem' }
components:
  parameters:
    DeniedWord:
      { name: word, in: path, required: true, schema: { type: string, minLength: 1, maxLength: 64 }, example: moist }
  schemas:
    ProblemCode: { enum: [word-denied] }
    ModerationAction: { enum: [deny-word, allow-word] }
    DeniedWords:
      type: object
      required: [words]
      properties:
        words: { type: array, items: { type: string } }
