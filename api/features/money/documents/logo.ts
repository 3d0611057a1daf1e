import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import type { PreparedFile } from '../../../platform/files/contents';
import { toSmallPng } from '../../../platform/files/pictures';
import { badField, notFound } from '../../../platform/refusals';
import { publishMoney } from '../publish';
import { lockBooks } from '../settings';

export const MAX_LOGO_MEGABYTES = 2;
const LOGO_PIXELS = 480;

export async function prepareLogo({ bytes }: PreparedFile): Promise<Buffer> {
  const png = await toSmallPng(bytes, LOGO_PIXELS);
  if (!png) throw badField('logo', msg('Choose a PNG, JPEG or WebP picture.'));
  return png;
}

/** Without a picture, invoices have no logo from now on. */
export async function setLogo(tx: Transaction, png?: Buffer): Promise<{ logoId: string | null }> {
  const before = await lockBooks(tx);
  const logo =
    png && (await tx.db.insertInto('invoiceLogos').values({ bytes: png }).returning('id').executeTakeFirst());
  const logoId = logo?.id ?? null;
  await tx.db.updateTable('moneySettings').set({ logoId }).execute();
  await tx.db
    .deleteFrom('invoiceLogos')
    .where('id', '=', before.logoId)
    .where(
      sql<boolean>`not exists (select from invoices where parties #>> '{school,logoId}' = invoice_logos.id::text)`,
    )
    .execute();
  await publishMoney(tx);
  return { logoId };
}

export async function readLogo(db: Db, id: string | null): Promise<Uint8Array> {
  const logo = await db
    .selectFrom('invoiceLogos')
    .select('bytes')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('logo')));
  return logo.bytes;
}
