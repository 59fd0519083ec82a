components:
  schemas:
    Scene:
      type: object
      description: The position as drawable parts. A game has it only when it is asked for with `scene=true`.
      required: [parts]
      properties:
        parts:
          type: array
          description: From top to bottom. Those with a `seat` are drawn together, under that seat's name.
          items: { $ref: '#/components/schemas/ScenePart' }
        input:
          type: string
          enum: [word, text]
          description: What a move is typed as.
        buttons:
          type: array
          description: Rows of moves and actions that are worth a button now. A grid's cells have none.
          items: { type: array, items: { $ref: '#/components/schemas/SceneButton' } }
        status: { $ref: '#/components/schemas/Label' }
        passed:
          type: array
          description: The seats that have just been passed over for want of a move.
          items: { $ref: '#/components/schemas/Seat' }
        pieces: { $ref: '#/components/schemas/ScenePieces' }
        variant:
          type: array
          description: The values of the options that set this game apart from the usual one.
          items: { type: string }
    ScenePieces:
      type: object
      description: Small drawings by name, each the inside of an `<svg viewBox="0 0 100 100">`.
      additionalProperties: { type: string }
    Label:
      description: Text that is shown as it is, or a message.
      anyOf: [{ type: string }, { $ref: '#/components/schemas/MessageLabel' }]
    MessageLabel:
      type: object
      required: [key]
      properties:
        key: { type: string, description: 'In `GET /v1/messages/{locale}`, as `<type>.<key>` or else as it is.' }
        values: { $ref: '#/components/schemas/LabelValues' }
    LabelValues:
      type: object
      additionalProperties: { type: [string, number] }
    SceneButton:
      type: object
      required: [label, input]
      properties:
        label: { $ref: '#/components/schemas/Label' }
        input: { $ref: '#/components/schemas/SceneMove' }
        warning: { $ref: '#/components/schemas/Label' }
    SceneMove:
      type: object
      description: What to send as the move.
      properties: { move: { type: string }, action: { type: string } }
    ScenePartId:
      type: string
      description: Unique in its scene, and the same from one position to the next.
    ScenePart:
      oneOf:
        - { $ref: '#/components/schemas/SceneGrid' }
        - { $ref: '#/components/schemas/SceneTiles' }
        - { $ref: '#/components/schemas/SceneList' }
        - { $ref: '#/components/schemas/SceneGauge' }
        - { $ref: '#/components/schemas/SceneNote' }
        - { $ref: '#/components/schemas/SceneFigure' }
    SceneGrid:
      type: object
      description: A board. Cells are named as in `h8`, from `a1` at the top left.
      required: [kind, id, style, rows]
      properties:
        kind: { type: string, enum: [grid] }
        id: { $ref: '#/components/schemas/ScenePartId' }
        label: { $ref: '#/components/schemas/Label' }
        seat: { $ref: '#/components/schemas/Seat' }
        style:
          type: string
          enum: [marks, stones, counters, sea, discs]
          description: Discs fall down columns, and there a move is its column's number.
        rows:
          type: array
          description:
            The top row first, of `.`, `x` (seat 0), `o` (seat 1) and the digits of further seats. In a sea `o` is a miss, `x`
            a hit and `#` a part of a sunken ship.
          items: { type: string }
        sides:
          type: array
          description: By seat, the number of its mark, where seats have changed sides. `[1, 0]` gives seat 0 the `o`.
          items: { type: integer }
        legal:
          type: array
          description: The cells that can be played now. Without it, any empty one can.
          items: { type: string }
        ships:
          type: array
          description: In a sea, the cells of each ship that can be seen.
          items: { type: array, items: { type: string } }
        lastMove: { type: [string, 'null'] }
        winningLine: { type: array, items: { type: string } }
        forbidden: { type: array, items: { type: string } }
    SceneTiles:
      type: object
      description: Rows of letters or pieces.
      required: [kind, id, rows]
      properties:
        kind: { type: string, enum: [tiles] }
        id: { $ref: '#/components/schemas/ScenePartId' }
        label: { $ref: '#/components/schemas/Label' }
        seat: { $ref: '#/components/schemas/Seat' }
        rows: { type: array, items: { type: array, items: { $ref: '#/components/schemas/SceneTile' } } }
        use:
          type: string
          enum: [rack, keyboard, slots, cards]
          description: A rack gives each tile once to a word, and a keyboard any number of times. A word is typed into slots. Cards hold a word each.
        field:
          type: string
          description: The field of a move that takes the indexes of the tiles that were used, in reading order.
    SceneTile:
      type: object
      properties:
        text: { type: string }
        piece: { type: string, description: One of the scene's `pieces`. }
        mark: { type: string, enum: [hidden, exact, near, absent, locked, spoiled, threatened] }
        colour: { type: string, enum: [blue, red, grey, black], description: Of a card. }
        faint: { type: boolean, description: The colour shows only at the card's edge. }
        move: { type: string, description: What pressing it plays. }
    SceneList:
      type: object
      description: Words that run on, or a ranking with the best first.
      required: [kind, id, style, items]
      properties:
        kind: { type: string, enum: [list] }
        id: { $ref: '#/components/schemas/ScenePartId' }
        label: { $ref: '#/components/schemas/Label' }
        seat: { $ref: '#/components/schemas/Seat' }
        style: { type: string, enum: [words, ranking] }
        items: { type: array, items: { $ref: '#/components/schemas/SceneListItem' } }
    SceneListItem:
      type: object
      properties:
        text: { $ref: '#/components/schemas/Label' }
        seat: { $ref: '#/components/schemas/Seat' }
        value: { type: number }
    SceneGauge:
      type: object
      description: A bar, such as of health.
      required: [kind, id, value, max]
      properties:
        kind: { type: string, enum: [gauge] }
        id: { $ref: '#/components/schemas/ScenePartId' }
        label: { $ref: '#/components/schemas/Label' }
        seat: { $ref: '#/components/schemas/Seat' }
        value: { type: number }
        max: { type: number }
    SceneNote:
      type: object
      description: A line of text.
      required: [kind, id, text]
      properties:
        kind: { type: string, enum: [note] }
        id: { $ref: '#/components/schemas/ScenePartId' }
        label: { $ref: '#/components/schemas/Label' }
        seat: { $ref: '#/components/schemas/Seat' }
        text: { $ref: '#/components/schemas/Label' }
    SceneFigure:
      type: object
      description: A large drawing with a caption.
      required: [kind, id, piece, emoji]
      properties:
        kind: { type: string, enum: [figure] }
        id: { $ref: '#/components/schemas/ScenePartId' }
        label: { $ref: '#/components/schemas/Label' }
        seat: { $ref: '#/components/schemas/Seat' }
        piece: { type: string, description: One of the scene's `pieces`. }
        emoji: { type: string, description: Stands for it where nothing can be drawn. }
        caption: { $ref: '#/components/schemas/Label' }
