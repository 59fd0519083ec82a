paths:
  /v1/rooms/{room}/input:
    post:
      operationId: sendRoomInput
      tags: [Chat]
      summary: Forward a chat message or a button press
      description: Send the chat whatever comes back. Whatever a chat user types, the status is 200.
      parameters:
        - { $ref: '#/components/parameters/Room' }
        - { $ref: '#/components/parameters/IdempotencyKey' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ChatInput' }
            examples:
              start:
                summary: Ann starts a game
                value: { user: { id: '42', name: Ann }, text: /tictactoe hard }
              move: { summary: Ann moves, value: { user: { id: '42', name: Ann }, text: b2 } }
              telegram:
                summary: A challenge in a Russian Telegram group
                value:
                  eventId: '7781'
                  user: { id: '43', name: Аня, locale: ru }
                  opponent: { id: '44', name: Борис }
                  text: /gomoku@MyBot
                  format: telegram
                  botName: MyBot
      responses:
        '200':
          description: What to show.
          content:
            application/json: { schema: { $ref: '#/components/schemas/ChatAnswer' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    ChatFormat: { type: string, enum: [plain, telegram, discord, slack] }
    ChatName: { type: string, description: Display text. It is cut to 64 characters. }
    ChatInput:
      type: object
      description: Either `text` or `button`.
      additionalProperties: false
      required: [user]
      properties:
        eventId:
          type: string
          minLength: 1
          maxLength: 255
          description: The platform's id for this message or press. A repeat acts once.
        user: { $ref: '#/components/schemas/ChatUser' }
        text: { type: string }
        button: { type: string, description: The `data` of the button that was pressed. }
        opponent: { $ref: '#/components/schemas/ChatOpponent' }
        format: { $ref: '#/components/schemas/ChatFormat' }
        botName:
          type: string
          maxLength: 128
          description: Commands addressed to another bot are ignored.
        direct: { type: boolean, description: 'A private chat, where everything gets an answer.' }
    ChatAnswer:
      type: object
      required: [code, replayed, toast, game, messages]
      properties:
        code:
          type: string
          description: What happened, such as `started` or `ignored`, or a refusal's code.
        replayed: { type: boolean, description: This `eventId` had already been acted on. }
        toast: { type: [string, 'null'], description: Plain text for the presser's eyes only. }
        game:
          description: The spectator's view.
          anyOf:
            - { $ref: '#/components/schemas/Game' }
            - { type: 'null' }
        messages: { type: array, items: { $ref: '#/components/schemas/ChatMessage' } }
    ChatMessage:
      type: object
      required: [text, audience]
      properties:
        text: { type: string, description: In the markup of the format asked for. }
        buttons:
          type: array
          description: Rows of buttons.
          items: { type: array, items: { $ref: '#/components/schemas/ChatButton' } }
        png: { type: string, contentEncoding: base64 }
        audience: { type: string, description: '`room`, or the id of the one user who may see it.' }
        replaceKey:
          type: string
          description: An earlier message with the same key may be edited into this one.
    ChatUser:
      type: object
      additionalProperties: false
      required: [id]
      properties:
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/ChatName' }
        locale: { $ref: '#/components/schemas/Locale' }
        isAdmin: { type: boolean, description: An admin can abort anybody's game. }
    ChatOpponent:
      type: object
      description: Whom the command challenges.
      additionalProperties: false
      required: [id]
      properties:
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/ChatName' }
    ChatButton:
      type: object
      required: [label, data]
      properties: { label: { type: string }, data: { type: string } }
