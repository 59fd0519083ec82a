paths:
  /v1/words/{language}/{word}:
    get:
      operationId: lookUpWord
      x-tokens: [player, seat, invitation, watch]
      tags: [Tools]
      summary: Ask whether a word can be played
      parameters:
        - name: language
          in: path
          required: true
          schema: { $ref: '#/components/schemas/Language' }
          example: ru
        - name: word
          in: path
          required: true
          schema: { type: string, maxLength: 100 }
          example: столы
      responses:
        '200':
          description: The verdict.
          content:
            application/json: { schema: { $ref: '#/components/schemas/WordVerdict' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    WordVerdict:
      type: object
      required: [word, accepted]
      properties:
        word: { type: string, description: As it was read. }
        accepted: { type: boolean }
        tier: { type: string, enum: [common, known, rare] }
        reason:
          type: string
          enum: [name, abbreviation, not-a-noun, inflected-form, wrong-alphabet, denied, unknown]
        baseForm: { type: string, description: The form to play instead. }
        suggestions:
          type: array
          description: Words of which an `unknown` one may be a misspelling.
          items: { type: string }
    Problem:
      properties:
        letter: { type: string, description: 'With `letters-unavailable`: the first letter that ran out.' }
        available: { type: integer, description: How many of that letter there are. }
