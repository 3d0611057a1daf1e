import { pageQueryShape, pageShape } from '../../platform/db/paging';
import { route } from '../../platform/http/route';
import { byIdShape, flagShape } from '../../platform/shapes';
import { createToken, revokeToken } from './actions';
import { listTokens } from './queries';
import { newTokenShape, tokenRequestShape, tokenShape } from './shapes';

export const tokenRoutes = [
  route({
    method: 'get',
    path: '/api/tokens',
    summary: 'List API tokens',
    permission: 'API_TOKENS',
    query: pageQueryShape.extend({ everyone: flagShape.optional() }),
    output: pageShape(tokenShape),
    handle: ({ db, actor, query }) => listTokens(db, actor, query),
  }),
  route({
    method: 'post',
    path: '/api/tokens',
    summary: 'Create an API token',
    permission: 'API_TOKENS',
    loginOnly: true,
    body: tokenRequestShape,
    output: newTokenShape,
    handle: ({ actor, credential, body, write }) =>
      write((tx) => createToken(tx, { actor, credential }, body)),
  }),
  route({
    method: 'delete',
    path: '/api/tokens/{id}',
    summary: 'Revoke an API token',
    permission: 'API_TOKENS',
    params: byIdShape,
    output: byIdShape,
    handle: ({ actor, params, write }) => write((tx) => revokeToken(tx, actor, params.id)),
  }),
];
