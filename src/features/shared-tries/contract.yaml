components:
  schemas:
    ProblemCode: { enum: [too-many-tries] }
