import { ADMINS, permissionCase, unique } from '../case';

export const cases = [
  permissionCase({
    route: 'POST /api/users/import',
    all: [...ADMINS, 'COORDINATOR'],
    rest: () => ({ body: `name,email\nSample student,imported${unique()}@example.com` }),
  }),
  permissionCase({
    route: 'GET /api/users/import/progress',
    all: [...ADMINS, 'COORDINATOR'],
    rest: () => ({}),
  }),
  permissionCase({
    route: 'POST /api/academics/subjects/import',
    all: [...ADMINS, 'ACADEMIC_HEAD'],
    rest: () => ({ body: `subject,chapter\nImported ${unique()},Sample chapter` }),
  }),
  permissionCase({
    route: 'POST /api/money/rates/import',
    all: [...ADMINS, 'ACCOUNTANT'],
    rest: () => ({ body: 'kind,amount,per,from\nFee,AED 100,hour,2099-01-01' }),
  }),
];
