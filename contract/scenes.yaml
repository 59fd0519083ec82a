components:
  schemas:
    Scene:
      type: object
      description: The position as drawable parts. A game has it only when it is asked for with `scene=true`.
      additionalProperties: true
