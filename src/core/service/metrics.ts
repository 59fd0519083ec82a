import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

/** Labels come from short fixed lists, never from an id. */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly requests = this.counter('requests_total', 'Requests answered.', ['operation', 'status']);
  readonly requestSeconds = this.histogram('request_seconds', 'Time to answer a request.', ['operation']);
  readonly moves = this.counter('moves_total', 'Moves committed.', ['type', 'by']);
  readonly finished = this.counter('games_finished_total', 'Games that ended.', ['type', 'reason']);
  readonly conflicts = this.counter('commit_conflicts_total', 'Commits that had to be decided again.', []);
  readonly thinkingSeconds = this.histogram('thinking_seconds', 'Time to think, queueing included.', ['type', 'task']);
  readonly thinkingQueue = this.gauge('thinking_queue', 'Places taken in the thinking pool, running or waiting.');
  readonly hurried = this.counter('thinking_hurried_total', 'Moves that were given less time because others waited.', [
    'type',
  ]);
  readonly webhooks = this.counter('webhooks_total', 'Events posted to a webhook.', ['result']);
  readonly waiters = this.gauge('waiting_requests', 'Requests that are waiting for a change.');

  /** Separate, since its event-loop monitor cannot be stopped again. */
  watchProcess(droppedLogLines: () => number): void {
    new Counter({
      name: 'parlor_log_lines_dropped_total',
      help: 'Log lines that could not be written.',
      registers: this.registers,
      collect() {
        this.reset();
        this.inc(droppedLogLines());
      },
    });
    collectDefaultMetrics({ register: this.registry });
  }

  private counter(name: string, help: string, labelNames: string[]): Counter {
    return new Counter({ name: `parlor_${name}`, help, labelNames, registers: this.registers });
  }

  private histogram(name: string, help: string, labelNames: string[]): Histogram {
    return new Histogram({ name: `parlor_${name}`, help, labelNames, buckets: SECONDS, registers: this.registers });
  }

  private gauge(name: string, help: string): Gauge {
    return new Gauge({ name: `parlor_${name}`, help, registers: this.registers });
  }
}
