import { ADMINS, permissionCase, type Case } from '../case';

export const cases: Case[] = [
  { route: 'GET /api/backup', all: ['ROOT_ADMIN'] },
  permissionCase({
    route: 'GET /api/backup/status',
    field: 'Query.backupStatus',
    all: ADMINS,
    graphql: () => ['{ backupStatus { encrypted } }'],
  }),
];
