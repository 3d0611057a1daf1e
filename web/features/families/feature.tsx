import { isGuardian } from '../../apollo/roles';
import type { Feature } from '../../feature';

export const families: Feature = {
  routes: [
    {
      path: '/people/mail-contacts',
      access: 'SCHOOL_ADMINISTER',
      load: () => import('./mail-contacts-page').then((module) => module.MailContactsPage),
    },
  ],
  homeCards: [
    {
      column: 'main',
      order: 25,
      access: isGuardian,
      load: () => import('./ward-cards').then((module) => module.WardCards),
    },
  ],
  recordFields: {
    FAMILY: ['user', 'users', 'viewer', 'contacts', 'mailContacts', 'wardOverviews', 'homework'],
    BATCH: ['wardOverviews'],
    PERSON: ['wardOverviews'],
    PERSON_NAME: ['wardOverviews'],
    SUMMARY: ['wardOverviews'],
  },
};
