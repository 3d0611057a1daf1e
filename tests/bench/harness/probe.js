// Preloaded into every server under measurement, to report its own CPU time and memory.
import { isMainThread } from 'node:worker_threads';

if (isMainThread && process.send) {
  process.on('message', (question) => {
    if (question === 'memory') globalThis.gc();
    const { user, system } = process.cpuUsage();
    const { heapUsed, external, rss } = process.memoryUsage();
    process.send({
      cpuMicroseconds: user + system,
      liveBytes: heapUsed + external,
      residentBytes: rss,
      peakBytes: process.resourceUsage().maxRSS * 1024,
    });
  });
  // A server never outlives its benchmark.
  process.on('disconnect', () => process.exit());
  process.channel.unref();
}
