import type { Selectable } from 'kysely';
import type { Db } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';
import type { PictureName } from './shapes';

export type BrandRow = Selectable<Tables['brand']>;

export function readBrand(db: Db): Promise<BrandRow> {
  return db.selectFrom('brand').selectAll().executeTakeFirstOrThrow();
}

export function findPicture(
  db: Db,
  name: PictureName,
): Promise<{ bytes: Uint8Array; logoId: string | null } | undefined> {
  return db
    .selectFrom(['brandPictures', 'brand'])
    .select(['bytes', 'logoId'])
    .where('name', '=', name)
    .executeTakeFirst();
}
