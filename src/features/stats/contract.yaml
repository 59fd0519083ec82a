tags:
  - { name: Community, description: 'Who plays, and the admin page.' }
paths:
  /v1/stats:
    get:
      operationId: getStats
      x-tokens: [admin]
      tags: [Community]
      summary: Read players, newcomers and games by day
      description: A game counts on the day that it ends, unless it was called off.
      parameters:
        - { $ref: '#/components/parameters/Community' }
        - { name: days, in: query, description: 30 by default., schema: { type: integer, minimum: 1, maximum: 366 } }
      responses:
        '200':
          description: The counts.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Stats' } }
        default: { $ref: '#/components/responses/Problem' }
  /v1/members:
    get:
      operationId: findMembers
      x-tokens: [admin]
      tags: [Community]
      summary: Find members, those who played last first
      parameters:
        - { $ref: '#/components/parameters/Community' }
        - name: name
          in: query
          description: A part of a name or an id. The 20,000 who played last are searched.
          schema: { type: string, maxLength: 128 }
      responses:
        '200':
          description: Up to 20.
          content:
            application/json: { schema: { $ref: '#/components/schemas/MemberList' } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    Stats:
      type: object
      required: [timeZone, days, retention, rooms]
      properties:
        timeZone: { type: string }
        days: { type: array, description: Today is last., items: { $ref: '#/components/schemas/StatsDay' } }
        retention: { $ref: '#/components/schemas/Retention' }
        rooms:
          type: array
          description: Up to 200 that have played in these days, or in the last 30 of them. The busiest is first.
          items: { $ref: '#/components/schemas/RoomActivity' }
    StatsDay:
      type: object
      required: [date, players, newPlayers, games, byType, returnedAfterDay, returnedAfterWeek]
      properties:
        date: { type: string }
        players: { type: integer }
        newPlayers: { type: integer }
        games: { type: integer }
        byType: { $ref: '#/components/schemas/GamesByType' }
        returnedAfterDay: { type: integer, description: How many of this day's newcomers played on the next. }
        returnedAfterWeek: { type: integer, description: How many of them played 7 to 13 days later. }
    GamesByType: { type: object, additionalProperties: { type: integer } }
    Retention:
      type: object
      description: Of the newcomers of these days who first played at least a day, or a week, ago.
      required: [afterDay, afterWeek]
      properties:
        afterDay: { $ref: '#/components/schemas/Returns' }
        afterWeek: { $ref: '#/components/schemas/Returns' }
    Returns:
      type: object
      required: [newPlayers, returned]
      properties:
        newPlayers: { type: integer }
        returned: { type: integer }
    RoomActivity:
      type: object
      required: [room, games, lastPlayedAt]
      properties:
        room: { type: string }
        games: { type: integer }
        lastPlayedAt: { $ref: '#/components/schemas/Time' }
    MemberList:
      type: object
      required: [members]
      properties:
        members: { type: array, items: { $ref: '#/components/schemas/Member' } }
    Member:
      type: object
      required: [playerId, name, lastPlayedAt]
      properties:
        playerId: { type: string }
        name: { type: [string, 'null'] }
        lastPlayedAt: { $ref: '#/components/schemas/Time' }
