import { msg } from '../../../languages/server';
import { mayAll, type Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { readPage, type Page, type PageQuery } from '../../platform/db/paging';
import { forbidden } from '../../platform/refusals';
import { personAt } from '../accounts';
import type { Token } from './shapes';

export function listTokens(
  db: Db,
  actor: Actor,
  query: PageQuery & { everyone?: boolean },
): Promise<Page<Token>> {
  if (query.everyone && !mayAll(actor, 'API_TOKENS')) {
    throw forbidden(msg("Only an admin sees everyone's tokens."));
  }
  const tokens = db
    .selectFrom('apiTokens')
    .select(['id', 'name', 'readOnly', 'createdAt', 'expiresAt', 'lastUsedAt'])
    .select(personAt('apiTokens.userId').as('owner'))
    .$if(!query.everyone, (own) => own.where('userId', '=', actor.id));
  return readPage(tokens, { by: ['createdAt', 'id'], descending: true }, query);
}
