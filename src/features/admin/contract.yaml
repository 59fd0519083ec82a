paths:
  /v1/admin-tokens:
    post:
      operationId: createAdminToken
      tags: [Community]
      summary: Make a link to the admin page
      description:
        It lasts a day, and is good for the community of `room` alone or, with none, for the whole app. It moderates and
        reads counts, and cannot play, erase or make tokens.
      parameters:
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/AdminTokenRequest' }
            examples: { usual: { summary: For Ann in one community, value: { room: chat-42, by: ann } } }
      responses:
        '200':
          description: The token.
          content:
            application/json: { schema: { $ref: '#/components/schemas/AdminToken' } }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: revokeAdminTokens
      x-tokens: [admin]
      tags: [Community]
      summary: Revoke admin links
      description: All those of a room's community or, with no `room`, those for the whole app.
      parameters:
        - { $ref: '#/components/parameters/Community' }
      responses:
        '204': { description: None of them works. }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    ModerationAction: { enum: [admin-link, revoke-links] }
    AdminTokenRequest:
      type: object
      additionalProperties: false
      properties:
        room: { $ref: '#/components/schemas/RoomName' }
        by: { $ref: '#/components/schemas/PlayerId' }
    AdminToken:
      type: object
      required: [token, url, expiresAt]
      properties:
        token: { type: string }
        url: { type: string, description: 'The admin page, with the token in its fragment.' }
        expiresAt: { $ref: '#/components/schemas/Time' }
