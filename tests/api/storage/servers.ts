import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import net, { type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream';
import pg from 'pg';
import { onTestFinished, vi } from 'vitest';
import { findProgram, unprivilegedUser } from '../../../scripts/lib/run.js';

export const pgBouncerProgram: string | undefined = findProgram(['pgbouncer'], ['/usr/sbin']);

/** Runs one statement on a connection of its own. */
export async function runSql(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Record<string, string>>(statement)).rows;
  } finally {
    await client.end();
  }
}

export function withUrlParts(
  url: string,
  parts: Partial<Pick<URL, 'host' | 'pathname' | 'search' | 'username' | 'password'>>,
) {
  return Object.assign(new URL(url), parts).href;
}

async function listenOnLoopback(server: net.Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** PgBouncer with its stock settings, in front of the database. Returns the URL that leads through it. */
export async function startPgBouncer(databaseUrl: string) {
  const { hostname, port, username, password } = new URL(databaseUrl);
  const probe = net.createServer();
  const ownPort = await listenOnLoopback(probe);
  await once(probe.close(), 'close');

  const folder = await mkdtemp(path.join(tmpdir(), 'classwire-pgbouncer-'));
  await chmod(folder, 0o755);
  const settings = [
    '[databases]',
    `* = host=${hostname} port=${port || 5432}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${ownPort}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users.txt',
  ];
  await writeFile(path.join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);
  await writeFile(path.join(folder, 'users.txt'), `"${username}" "${decodeURIComponent(password)}"\n`);
  const child = spawn(pgBouncerProgram!, ['pgbouncer.ini'], {
    cwd: folder,
    stdio: 'ignore',
    ...unprivilegedUser(),
  });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
    await rm(folder, { recursive: true });
  });

  const url = withUrlParts(databaseUrl, { host: `127.0.0.1:${ownPort}` });
  await vi.waitFor(() => runSql(url, 'select 1'), { timeout: 20_000 });
  return url;
}

/** An address that can be moved between servers, as a DNS name is in a failover. Open connections stay put. */
export async function movableAddress(databaseUrl: string) {
  let target = new URL(databaseUrl);
  const sockets = new Set<net.Socket>();
  const server = net.createServer((near) => {
    sockets.add(near);
    pipeline(near, net.connect(Number(target.port || 5432), target.hostname), near, () =>
      sockets.delete(near),
    );
  });
  const dropConnections = () => sockets.forEach((socket) => socket.destroy());
  onTestFinished(() => {
    server.close();
    dropConnections();
  });
  return {
    url: withUrlParts(databaseUrl, { host: `127.0.0.1:${await listenOnLoopback(server)}` }),
    moveTo: (url: string) => void (target = new URL(url)),
    dropConnections,
  };
}

export async function dataFolderOf(clusterUrl: string) {
  const [row] = await runSql(clusterUrl, 'show data_directory');
  return row!.data_directory!;
}

/** Gives a throwaway cluster a self-signed certificate for localhost, and returns the certificate's path. */
export async function turnOnTls(clusterUrl: string) {
  const folder = await dataFolderOf(clusterUrl);
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost';
  execFileSync('openssl', `${request} -keyout server.key -out server.crt`.split(' '), {
    cwd: folder,
    stdio: 'ignore',
    ...unprivilegedUser(),
  });
  await runSql(clusterUrl, 'alter system set ssl = on');
  await runSql(clusterUrl, 'select pg_reload_conf()');
  await vi.waitUntil(async () => (await runSql(clusterUrl, 'show ssl'))[0]?.ssl === 'on', {
    timeout: 20_000,
  });
  return path.join(folder, 'server.crt');
}
