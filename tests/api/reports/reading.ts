import { ok, type Client, type Json } from '../../support/client';

export const JANUARY = 'year=2027&month=1';

export const read = (reader: Client, path: string, query = JANUARY) =>
  ok(reader.get(`/api/services/report${path}?${query}`));

export async function approvedMinutes(reader: Client, query = JANUARY) {
  const rows: Json[] = await read(reader, '/hours', query);
  return Object.fromEntries(rows.map((row) => [row.teacher.name.split(' ')[0], row.approvedMinutes]));
}
