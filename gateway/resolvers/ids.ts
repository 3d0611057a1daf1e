import { z } from 'zod';

const NOBODY = '00000000-0000-0000-0000-000000000000';
const idShape = z.guid().toLowerCase().catch(NOBODY);

/**
 * For a field that reads one thing or null. A malformed id becomes one that nothing has, so that it reads as null too,
 * fails no batch that it joins, and still meets the api's checks of login and role.
 */
export function idToFind(id: string): string {
  return idShape.parse(id);
}
