import type { Feature } from '../../feature';

export const attention: Feature = {
  homeCards: [
    {
      column: 'side',
      order: 5,
      access: 'TIMETABLE_MANAGE',
      load: () => import('./needs-you-card').then((module) => module.NeedsYouCard),
    },
  ],
  personSections: [
    {
      column: 'side',
      order: 20,
      access: 'TIMETABLE_MANAGE',
      roles: ['STUDENT'],
      load: () => import('./make-ups-owed').then((module) => module.MakeUpsOwed),
    },
  ],
  recordFields: { ATTENTION: ['attention'], ABSENCE: ['attention'] },
  typePolicies: { Query: { fields: { attention: { merge: false } } } },
};
