import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

export class Metrics {
  readonly registry = new Registry();

  readonly operationSeconds = new Histogram({
    name: 'classwire_operation_duration_seconds',
    help: 'Time taken by a query or mutation, by its first root field.',
    labelNames: ['operation'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly restCalls = new Histogram({
    name: 'classwire_operation_rest_calls',
    help: 'REST calls behind a query or mutation, by its first root field.',
    labelNames: ['operation'],
    buckets: [0, 1, 2, 3, 5, 10, 25],
    registers: [this.registry],
  });

  readonly errors = new Counter({
    name: 'classwire_operation_errors_total',
    help: 'Queries and mutations that answered with an error, by its code.',
    labelNames: ['code'],
    registers: [this.registry],
  });

  readonly sockets = new Gauge({
    name: 'classwire_sockets',
    help: 'Open WebSockets.',
    registers: [this.registry],
  });

  readonly subscriptions = new Gauge({
    name: 'classwire_subscriptions',
    help: 'Active subscriptions.',
    registers: [this.registry],
  });

  readonly eventLagSeconds = new Histogram({
    name: 'classwire_event_lag_seconds',
    help: 'Time from the writing of an event to its arrival at this gateway.',
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly tailConnected = new Gauge({
    name: 'classwire_event_stream_connected',
    help: 'Whether this gateway is receiving events from the api: 1 or 0.',
    registers: [this.registry],
  });
}
