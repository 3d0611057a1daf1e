import { execFile } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import net from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { findProgram, unprivilegedUser } from './run.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs, where this machine has them. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort().reverse() : [];
  const server = findProgram(
    ['postgres'],
    versions.map((version) => path.join(DEBIAN_VERSIONS, version, 'bin')),
  );
  return server && path.dirname(realpathSync(server));
}

/** A throwaway cluster on a free loopback port. */
export async function startCluster() {
  const programs = findPostgres();
  const folder = mkdtempSync(path.join(tmpdir(), 'classwire-postgres-'));
  // PostgreSQL refuses to run as root.
  const owner = unprivilegedUser();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const data = path.join(folder, 'data');
  const port = await freePort();
  // As real servers have: under the plain C locale, only ASCII letters have a case.
  const locale = process.platform === 'linux' ? '--locale=C.UTF-8' : '--locale=en_US.UTF-8';

  const run = (program, ...args) =>
    promisify(execFile)(path.join(programs, program), ['--pgdata', data, ...args], { cwd: folder, ...owner });
  const start = () => run('pg_ctl', 'start', '--wait', '--log', path.join(folder, 'log'));
  // With no checkpoint, as in a crash: the next start recovers from the write-ahead log.
  const crash = () => run('pg_ctl', 'stop', '--wait', '--mode=immediate');

  async function remove() {
    if (existsSync(path.join(data, 'postmaster.pid'))) await crash();
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', locale, '--no-sync');
    const settings = [
      `port = ${port}`,
      "listen_addresses = '127.0.0.1'",
      "unix_socket_directories = ''",
      'fsync = off',
    ];
    appendFileSync(path.join(data, 'postgresql.conf'), `${settings.join('\n')}\n`);
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, start, crash, remove };
}

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
