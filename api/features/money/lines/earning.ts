import type { Selectable } from 'kysely';
import type { Text } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import type { Tables } from '../../../platform/db/tables';
import type { MoneySettings } from '../settings';
import type { MoneyKind } from '../tables';

/** What one source comes to, by today's summaries and rates. */
export type Earning = Pick<
  Selectable<Tables['moneyLines']>,
  'source' | 'personId' | 'meetingId' | 'batchId' | 'teacherId' | 'day' | 'minutes' | 'currency' | 'amount'
> & { description: Text };

/** Whose fees or pay to work out, and for which days. */
export interface Reckoning {
  db: Db;
  kind: MoneyKind;
  personIds: readonly string[];
  through: string;
  school: Actor['school'];
  settings: MoneySettings;
}
