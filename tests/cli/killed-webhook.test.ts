import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../api/platform/time';
import { serve } from '../../cli/serve';
import { readSettings } from '../../cli/settings';
import { ok } from '../support/client';
import { silentLogger } from '../support/databases';
import {
  FIRST_ADMIN,
  databaseForTest,
  settingsFor,
  signInAsRoot,
  startClasswire,
} from '../support/processes';
import { ALLOW_LOOPBACK } from '../support/push';
import { importRoster } from '../support/rosters';
import { startReceiver, verified } from '../support/webhooks';

test('after a kill in the middle of a call, that delivery is repeated under its id, and the next one follows', async () => {
  const receiver = await startReceiver();
  receiver.answer = () => undefined;
  const settings = { ...settingsFor(await databaseForTest('embedded')), ...FIRST_ADMIN, ...ALLOW_LOOPBACK };
  const killed = await startClasswire(['serve'], settings);
  const admin = await signInAsRoot(killed);
  const { secret } = await ok(admin.post('/api/webhooks', { url: receiver.url, events: ['user.created'] }));
  await ok(importRoster(admin, 'name,email\nSample One,one@example.com\nSample Two,two@example.com'));
  await expect.poll(() => receiver.calls).toHaveLength(1);
  await killed.stop('SIGKILL');

  receiver.answerWith(200);
  // The killed process's claim on the delivery has to run out.
  const clock = () => new Date(Date.now() + 3 * MINUTE);
  const restarted = await serve(readSettings({ ...settings, PORT: '0' }, {}), {
    clock,
    logger: silentLogger,
  });
  onTestFinished(() => restarted.close());

  await expect.poll(() => receiver.calls).toHaveLength(3);
  const [cutOff, ...later] = receiver.calls.map(
    (call) => `${call.headers['webhook-id']} ${String(verified(call, secret).data.id)}`,
  );
  expect(later).toContain(cutOff);
  expect(new Set(later).size).toBe(2);
}, 120_000);
