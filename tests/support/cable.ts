import { once } from 'node:events';
import net, { type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

/** A TCP relay that a test can cut, silence and mend. */
export async function layCable(port: string, host = '127.0.0.1') {
  const sockets = new Set<net.Socket>();
  let isCut = false;

  const server = net.createServer((near) => {
    if (isCut) return near.resetAndDestroy();
    sockets.add(near);
    pipeline(near, net.connect(Number(port), host), near, () => sockets.delete(near));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    port: String((server.address() as AddressInfo).port),
    cut,
    mend: () => (isCut = false),
    /** The present connections stay open, and nothing more gets through them. */
    silence: () => sockets.forEach((socket) => socket.unpipe()),
  };
}
