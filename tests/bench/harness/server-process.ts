import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

interface Usage {
  cpuMicroseconds: number;
  /** The heap and its buffers, after a collection. */
  liveBytes: number;
  residentBytes: number;
  peakBytes: number;
}

const PROBE = new URL('probe.js', import.meta.url).href;
const running = new Set<ServerProcess>();

/** A server in a process of its own, so that its CPU time holds none of the load's. */
export class ServerProcess {
  url = '';

  private constructor(private readonly child: ChildProcess) {}

  static async start(nodeArguments: string[], env: Record<string, string | undefined> = {}) {
    const child = spawn(
      process.execPath,
      [
        ...(process.env.BENCH_NODE_OPTIONS?.split(' ') ?? []),
        '--expose-gc',
        '--import',
        PROBE,
        ...nodeArguments,
      ],
      {
        cwd: tmpdir(),
        env: { PATH: process.env.PATH, NODE_ENV: 'production', ...env },
        stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      },
    );
    const server = new ServerProcess(child);
    running.add(server);
    server.url = await new Promise((resolve, reject) => {
      child.once('exit', () => reject(new Error(`${nodeArguments.join(' ')} did not start.`)));
      createInterface(child.stdout!).on('line', (line) => {
        const url = /is ready at (\S+)/.exec(line)?.[1];
        if (url) resolve(url);
        else if (/"level":[456]0/.test(line)) console.error(line);
      });
    });
    return server;
  }

  static peer(name: string, env?: Record<string, string>) {
    const file = fileURLToPath(new URL(`../peers/${name}.ts`, import.meta.url));
    return ServerProcess.start(['--import', import.meta.resolve('tsx'), file], env);
  }

  static async stopAll() {
    for (const server of [...running].reverse()) await server.stop();
  }

  async usage(question: 'cpu' | 'memory' = 'cpu'): Promise<Usage> {
    this.child.send(question);
    return (await once(this.child, 'message'))[0];
  }

  /** The CPU time, in microseconds, that the server spends while `work` runs. */
  async cpuDuring(work: () => Promise<unknown>) {
    const before = await this.usage();
    await work();
    return (await this.usage()).cpuMicroseconds - before.cpuMicroseconds;
  }

  async stop() {
    running.delete(this);
    if (this.child.kill('SIGTERM')) await once(this.child, 'exit');
  }
}
