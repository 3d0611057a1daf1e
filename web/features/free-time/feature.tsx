import { SearchIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';

export const freeTime: Feature = {
  routes: [
    {
      path: '/find-a-time',
      access: 'TIMETABLE_MANAGE',
      load: () => import('./find-time-page').then((m) => m.FindTimePage),
    },
  ],
  menu: [{ label: 'findTime', path: '/find-a-time', icon: <SearchIcon />, access: 'TIMETABLE_MANAGE' }],
  recordFields: {
    HOURS: ['freeTimes', 'bookedShares'],
    LEAVE: ['freeTimes', 'bookedShares'],
    HOLIDAY: ['freeTimes'],
  },
  typePolicies: { Query: { fields: { freeTimes: { merge: false } } } },
};
