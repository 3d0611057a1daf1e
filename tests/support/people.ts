import type { Role } from '../../api/platform/access/roles';
import { ok, type Client } from './client';
import { PASSWORD, type School } from './school';

/** One pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

let addresses = 0;

export function newAddress() {
  return `sample${++addresses}@example.com`;
}

/** Adds someone without a password or an invitation, which is much cheaper than `school.add`. */
export function addRecord(school: School, roles: Role | Role[], details: Record<string, unknown> = {}) {
  const person = { name: 'Sample person', email: newAddress(), roles: [roles].flat(), invite: false };
  return ok(school.root.put('/api/users/add', { ...person, ...details }));
}

export async function registerGuest(school: School, details: Record<string, unknown> = {}) {
  const browser = school.visitor();
  const form = { name: 'Sample guest', email: newAddress(), password: PASSWORD, ...details };
  const { id, email } = await ok(browser.post('/api/users/registration', form));
  return Object.assign(browser, { id: id as string, email: email as string });
}

export async function canSignIn(school: School, email: string, password = PASSWORD) {
  return (await school.visitor().post('/api/authentication/login', { email, password })).status === 200;
}

export async function isSignedIn(client: Client) {
  return (await client.get('/api/authentication/current-user')).status === 200;
}
