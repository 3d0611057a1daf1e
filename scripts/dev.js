// Runs the server and the web app from source, and reloads each when it changes. Arguments go to `serve`.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { installIfNeeded } from './lib/install.js';
import { installed, root, say, stopWithNpm } from './lib/run.js';

const args = process.argv.slice(2);
const { values } = parseArgs({ args, strict: false, options: { port: { type: 'string' } } });
const port = values.port ?? process.env.PORT ?? '4000';
const target = `http://127.0.0.1:${port}`;

stopWithNpm();
installIfNeeded({ tools: true });
const { createServer } = await import('vite');
const vite = await createServer({
  configFile: path.join(root, 'web', 'vite.config.ts'),
  server: {
    host: '127.0.0.1',
    proxy: { '^/(api/|manifest\\.webmanifest)': { target }, '^/graphql($|\\?)': { target, ws: true } },
  },
});
await vite.listen();
const publicUrl = new URL(vite.resolvedUrls.local[0]).origin;
say(`Open ${publicUrl}, which reloads as you edit, and passes its requests on to ${target}.`);

const watch = [installed('tsx/dist/cli.mjs'), 'watch', '--clear-screen=false'];
const server = spawn(process.execPath, [...watch, 'cli/main.ts', 'serve', '--port', port, ...args], {
  cwd: root,
  stdio: 'inherit',
  env: { ...process.env, PUBLIC_URL: publicUrl },
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal));
server.on('exit', (code) => vite.close().then(() => process.exit(code ?? 0)));
