import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { onTestFinished } from 'vitest';
import { ok, type Client } from './client';

interface Call {
  headers: Record<string, string>;
  body: string;
}

interface WebhookEvent {
  type: string;
  timestamp: string;
  data: Record<string, unknown>;
}

/** Throws unless the call is signed with this secret. */
export function verified({ body, headers }: Call, secret: string) {
  return new Webhook(secret).verify(body, headers) as WebhookEvent;
}

/** A receiver on loopback, until its test ends. Its school needs `env: ALLOW_LOOPBACK`. */
export async function startReceiver() {
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      receiver.calls.push({ headers: request.headers as Call['headers'], body });
      receiver.answer(response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    calls: [] as Call[],
    answer: (response: ServerResponse): unknown => response.writeHead(204).end(),
    answerWith(status: number) {
      receiver.answer = (response) => response.writeHead(status).end();
    },
  };
  return receiver;
}

/** A webhook with a receiver of its own. It is deleted with its test, so that nothing calls a port that has been given up. */
export async function addWebhook(admin: Client, events: readonly string[]) {
  const receiver = await startReceiver();
  const { id, secret } = await ok(admin.post('/api/webhooks', { url: receiver.url, events }));
  onTestFinished(async () => void (await admin.delete(`/api/webhooks/${id}`)));
  return {
    id,
    secret,
    receiver,
    events: () => receiver.calls.map((call) => verified(call, secret)),
    read: async () => (await ok(admin.get('/api/webhooks'))).find((webhook) => webhook.id === id)!,
    deliveries: async () => (await ok(admin.get(`/api/webhooks/${id}/deliveries?first=200`))).nodes,
  };
}
