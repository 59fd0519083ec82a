paths:
  /healthz:
    get:
      operationId: getLiveness
      tags: [Service]
      summary: Whether the process is alive
      security: []
      responses:
        '200':
          description: It is.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Health' } }
        default: { $ref: '#/components/responses/Problem' }
  /readyz:
    get:
      operationId: getReadiness
      tags: [Service]
      summary: Whether the instance can serve games
      description: 503 while Redis does not answer, and while the instance drains.
      security: []
      responses:
        '200':
          description: It can.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Health' } }
        default: { $ref: '#/components/responses/Problem' }
  /metrics:
    get:
      operationId: getMetrics
      tags: [Service]
      summary: Prometheus metrics
      description: With keys set, it needs one, unless the request comes from loopback and through no proxy.
      security: [{ bearer: [] }, {}]
      responses:
        '200':
          description: This instance's metrics.
          content: { text/plain: { schema: { type: string } } }
        default: { $ref: '#/components/responses/Problem' }
components:
  schemas:
    Health:
      type: object
      required: [status]
      properties: { status: { type: string, enum: [ok] } }
