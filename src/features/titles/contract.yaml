components:
  schemas:
    Player:
      required: [titles]
      properties:
        titles:
          type: array
          description: The last 100 tournaments and seasons that they won, newest first.
          items: { $ref: '#/components/schemas/Title' }
    Title:
      type: object
      required: [kind, name, at, room]
      properties:
        kind: { type: string, enum: [tournament, season] }
        name: { type: [string, 'null'], description: Null if it was given none. }
        at: { $ref: '#/components/schemas/Time' }
        room: { type: [string, 'null'] }
        number: { type: integer, description: Of a season. }
        type: { $ref: '#/components/schemas/GameType' }
        tournamentId: { type: string, description: The title outlasts the tournament. }
