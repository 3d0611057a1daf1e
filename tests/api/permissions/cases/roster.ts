import { ADMINS, permissionCase, unique } from '../case';

export const cases = [
  permissionCase({
    route: 'POST /api/users/import',
    all: [...ADMINS, 'COORDINATOR'],
    rest: () => ({ body: `name,email\nSample student,imported${unique()}@example.com` }),
  }),
];
