import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import type { Questions } from '../../../platform/sheets/questions';
import type { WallClock } from '../../../platform/wall-clock';
import type { Outcomes } from '../outcomes';
import type { ImportOptions } from '../shapes';

/** What every step of an import's plan works with. */
export interface Planning {
  db: Db;
  actor: Actor;
  now: string;
  options: ImportOptions;
  questions: Questions;
  outcomes: Outcomes;
  clockIn: (timeZone: string) => WallClock;
}
