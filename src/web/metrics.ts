import { Hono } from "hono";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Answered } from "./middleware/observe.ts";

export interface Metrics {
  /** Served on a port of its own, so that the public proxy never reaches it. */
  readonly app: Hono;
  readonly onAnswer: (answered: Answered) => void;
}

export function createMetrics(gauges: Record<string, { help: string; read: () => number }>): Metrics {
  const register = new Registry();
  collectDefaultMetrics({ register });
  for (const [name, { help, read }] of Object.entries(gauges)) {
    const gauge: Gauge = new Gauge({
      name: `hypermines_${name}`,
      help,
      registers: [register],
      collect: () => gauge.set(read()),
    });
  }
  const durations = new Histogram({
    name: "hypermines_request_seconds",
    help: "Time to answer a request",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.005, 0.02, 0.05, 0.2, 1, 5],
    registers: [register],
  });
  return {
    app: new Hono().get("/metrics", async (c) =>
      c.text(await register.metrics(), 200, { "Content-Type": register.contentType }),
    ),
    onAnswer: ({ ms, ...labels }) => durations.observe(labels, ms / 1000),
  };
}
