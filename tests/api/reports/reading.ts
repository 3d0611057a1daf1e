import { ok, type Client } from '../../support/client';

export const JANUARY = 'year=2027&month=1';

export const read = <Path extends string>(reader: Client, path: Path, query = JANUARY) =>
  ok(reader.get(`/api/services/report${path}?${query}`));

export async function approvedMinutes(reader: Client, query = JANUARY) {
  const rows = await read(reader, '/hours', query);
  return Object.fromEntries(rows.map((row) => [row.teacher.name.split(' ')[0], row.approvedMinutes]));
}
