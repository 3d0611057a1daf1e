import { msg } from '../../../languages/server';
import { violatedConstraint } from '../../platform/db/errors';
import { conflict } from '../../platform/refusals';

/** Leaves uniqueness to the database, which alone can see two requests racing. */
export function explainDuplicate(error: unknown): never {
  switch (violatedConstraint(error)) {
    case 'users_email_unique':
      throw conflict(msg('Someone already has this email address.'), 'email');
    case 'users_external_id_unique':
      throw conflict(msg('Someone already has this external id.'), 'externalId');
    default:
      throw error;
  }
}
