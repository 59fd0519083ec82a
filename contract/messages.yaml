paths:
  /v1/messages/{locale}:
    get:
      operationId: getMessages
      tags: [Service]
      summary: Every message of one language
      description: For a client that words scenes and refusals itself. A language that the service lacks gives English.
      security: []
      parameters:
        - { name: locale, in: path, required: true, schema: { $ref: '#/components/schemas/Locale' }, example: en }
      responses:
        '200':
          description: The messages.
          content:
            application/json: { schema: { $ref: '#/components/schemas/MessageTable' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    MessageTable:
      type: object
      required: [locale, messages, untranslated, locales]
      properties:
        locale: { type: string, description: The language that is served. }
        messages: { $ref: '#/components/schemas/MessagesByKey' }
        untranslated:
          type: array
          description: The keys whose messages are in English, and so follow its plural rules.
          items: { type: string }
        locales: { type: array, items: { $ref: '#/components/schemas/LocaleName' } }
    MessagesByKey:
      type: object
      description: ICU messages. A game's keys start with its type, as in `gomoku.name`.
      additionalProperties: { type: string }
    LocaleName:
      type: object
      required: [locale, name]
      properties:
        locale: { type: string }
        name: { type: string, description: The language's own name for itself. }
