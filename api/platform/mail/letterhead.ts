import { sql } from 'kysely';
import { shadesOf, USUAL_ACCENT } from '../accent';
import type { Db } from '../db/database';

/** What makes a mail the school's own. */
export interface Letterhead {
  schoolName: string;
  /** Readable as text on white. */
  colour: string;
  /** A PNG. */
  logo: Uint8Array | null;
}

export async function readLetterhead(db: Db): Promise<Letterhead> {
  const { accent, ...letterhead } = await db
    .selectFrom(['school', 'brand'])
    .select(['name as schoolName', 'accent'])
    .select(sql<Uint8Array | null>`(select bytes from brand_pictures where name = 'logo.png')`.as('logo'))
    .executeTakeFirstOrThrow();
  return { ...letterhead, colour: shadesOf(accent ?? USUAL_ACCENT).light.text };
}
