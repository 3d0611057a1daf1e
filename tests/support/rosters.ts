import { readFileSync } from 'node:fs';
import type { Client } from './client';

export function sampleRoster(name: string) {
  return readFileSync(new URL(`../fixtures/rosters/${name}`, import.meta.url));
}

export function importRoster(by: Client, file: string | Uint8Array, query = 'role=student') {
  const headers = { 'content-type': 'application/octet-stream' };
  return by.send('POST', `/api/users/import?${query}`, { body: file, headers });
}
