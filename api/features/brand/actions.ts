import { randomUUID } from 'node:crypto';
import { announce, type Transaction } from '../../platform/actions/transaction';
import type { Logo } from './pictures';
import { readBrand } from './queries';
import { pictureNameShape, type Brand, type BrandChange } from './shapes';

export async function updateBrand(tx: Transaction, { accent }: BrandChange): Promise<Brand> {
  if (accent !== undefined) {
    await tx.db.updateTable('brand').set({ accent }).execute();
    await announce(tx, 'BrandChanged', {});
  }
  return readBrand(tx.db);
}

/** Without a logo, Classwire's own shows again. */
export async function setLogo(tx: Transaction, logo?: Logo): Promise<Brand> {
  // First, as this row's lock makes two uploads take turns.
  await tx.db
    .updateTable('brand')
    .set({ logoId: logo ? randomUUID() : null, logoRatio: logo?.ratio ?? null })
    .execute();
  await tx.db.deleteFrom('brandPictures').execute();
  if (logo) {
    const rows = pictureNameShape.options.map((name) => ({ name, bytes: logo.pictures[name] }));
    await tx.db.insertInto('brandPictures').values(rows).execute();
  }
  await announce(tx, 'BrandChanged', {});
  return readBrand(tx.db);
}
