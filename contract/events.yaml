paths:
  /v1/events:
    get:
      operationId: listEvents
      tags: [Tools]
      summary: Follow the app's feed, oldest first
      parameters:
        - name: after
          in: query
          description:
            The last `nextCursor`, or `now` to skip the past. Without it the feed starts at the oldest event kept. A
            cursor that the feed has been trimmed past is refused with `cursor-expired`.
          schema: { type: string, pattern: '^(now|[0-9]{1,16})$' }
        - { $ref: '#/components/parameters/WaitSeconds' }
        - name: limit
          in: query
          description: 50 by default.
          schema: { $ref: '#/components/schemas/PageSize' }
        - name: format
          in: query
          description: Adds ready `messages` to those events of a room that no chat input has answered, such as timeouts.
          schema: { $ref: '#/components/schemas/ChatFormat' }
        - name: types
          in: query
          description:
            'With commas, such as `game.finished,tournament.*`. By default `game.*`: only those who ask get events that
            belong to no game.'
          schema: { type: string, maxLength: 500 }
        - { $ref: '#/components/parameters/OnlyRoom' }
        - name: games
          in: query
          description: '`false` leaves the games out.'
          schema: { type: boolean }
      responses:
        '200':
          description: The next events, which may be none.
          content:
            application/json: { schema: { $ref: '#/components/schemas/EventList' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    EventList:
      type: object
      required: [events, nextCursor]
      properties:
        events: { type: array, items: { $ref: '#/components/schemas/Event' } }
        nextCursor: { type: string, description: Send it as `after`. }
    EventType:
      type: string
      enum: [game.created, game.started, game.moved, game.undone, game.offered, game.left, game.finished, game.voided]
    Event:
      type: object
      required: [id, type, at]
      properties:
        id: { type: string }
        type: { $ref: '#/components/schemas/EventType' }
        gameId: { type: string }
        version: { type: integer, description: The game's version after the change. }
        at: { $ref: '#/components/schemas/Time' }
        room: { type: string }
        seat: { $ref: '#/components/schemas/Seat' }
        move: { type: string }
        hidden: { type: boolean, description: 'The move was a secret when it was made, so the event does not have it.' }
        action: { $ref: '#/components/schemas/Action' }
        offer: { $ref: '#/components/schemas/Offer' }
        declined: { type: boolean, description: The offer was turned down or withdrawn. }
        result: { $ref: '#/components/schemas/Result' }
        game: { $ref: '#/components/schemas/Game' }
        messages: { type: array, items: { $ref: '#/components/schemas/ChatMessage' } }
        omitted:
          type: array
          description: What was left out to keep the event within 64,000 bytes. Absent from an event that is whole.
          items: { $ref: '#/components/schemas/Omission' }
      description: Every `game.*` event has `gameId` and `version`.
    Omission:
      type: object
      required: [field, path]
      properties:
        field:
          type: string
          enum: [game, tournament, png, elsewhere, messages, result]
          description: With `png`, the messages have their boards in text.
        path: { type: string, description: 'Where to `GET` it. For messages, add the `room` whose are wanted.' }
