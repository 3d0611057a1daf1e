import { PeopleIcon, UserIcon } from '@blueprintjs/icons';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
import type { Feature } from '../../feature';
import { useWaitingGuestsQuery } from './waiting-guests.generated';

function useWaitingGuestCount(): number | undefined {
  const skip = !useViewer().can('USERS_MANAGE');
  return useWaitingGuestsQuery({ skip, context: BACKGROUND }).data?.users.totalCount;
}

export const users: Feature = {
  routes: [
    {
      path: '/people',
      access: 'USERS_LIST',
      load: () => import('./people-page').then((module) => module.PeoplePage),
    },
    {
      path: '/people/:id',
      access: 'USERS_LIST',
      load: () => import('./person-page').then((module) => module.PersonPage),
    },
    {
      path: '/profile',
      access: 'everyone',
      load: () => import('./profile/profile-page').then((module) => module.ProfilePage),
    },
  ],
  menu: [
    {
      label: 'people',
      path: '/people',
      icon: <PeopleIcon />,
      access: 'USERS_LIST',
      useCount: useWaitingGuestCount,
    },
    { label: 'profile', path: '/profile', icon: <UserIcon />, access: 'everyone' },
  ],
  personSections: [
    {
      column: 'side',
      order: 90,
      access: 'SCHOOL_ADMINISTER',
      load: () => import('./sign-in/managed-methods').then((module) => module.ManagedMethods),
    },
    {
      column: 'main',
      order: 5,
      access: 'USERS_LIST',
      roles: ['STUDENT'],
      load: () => import('./family/family-section').then((module) => module.GuardiansSection),
    },
    {
      column: 'main',
      order: 5,
      access: 'USERS_LIST',
      roles: ['GUARDIAN'],
      load: () => import('./family/family-section').then((module) => module.WardsSection),
    },
  ],
  homeCards: [
    {
      column: 'side',
      order: 30,
      access: 'USERS_MANAGE',
      load: () => import('./waiting-guests').then((module) => module.WaitingGuests),
    },
  ],
  recordFields: {
    PERSON: ['users', 'user', 'viewer', 'teachers', 'coordinators', 'signInMethods'],
    SCHOOL: ['signInMethods'],
    PERSON_NAME: ['teachers', 'coordinators'],
  },
};
