import { AirplaneIcon, TimeIcon } from '@blueprintjs/icons';
import { TOGETHER } from '../../apollo/request-link';
import type { Role } from '../../apollo/schema.generated';
import { useViewer, type Viewer } from '../../apollo/viewer';
import type { Feature } from '../../feature';
import { useLeaveRequestCountQuery } from './feature.generated';

const TEACHING_ROLES: readonly Role[] = ['TEACHER', 'SUPER_TEACHER'];

const teaches = ({ roles }: Viewer): boolean => roles.some((role) => TEACHING_ROLES.includes(role));

function useRequestCount(): number | undefined {
  const skip = !useViewer().can('LEAVE_DECIDE');
  return useLeaveRequestCountQuery({ skip, context: TOGETHER }).data?.leaves.totalCount;
}

export const availability: Feature = {
  routes: [
    { path: '/my-hours', access: teaches, load: () => import('./hours/hours-page').then((m) => m.HoursPage) },
    {
      path: '/leave',
      access: 'AVAILABILITY_SEE',
      load: () => import('./leave/leave-page').then((m) => m.LeavePage),
    },
  ],
  menu: [
    { label: 'myHours', path: '/my-hours', icon: <TimeIcon />, access: teaches },
    {
      label: 'leave',
      path: '/leave',
      icon: <AirplaneIcon />,
      access: 'AVAILABILITY_SEE',
      useCount: useRequestCount,
    },
  ],
  personSections: [
    {
      column: 'main',
      order: 10,
      roles: TEACHING_ROLES,
      access: 'AVAILABILITY_SEE',
      load: () => import('./leave/leave-section').then((m) => m.LeaveSection),
    },
    {
      column: 'main',
      order: 11,
      roles: TEACHING_ROLES,
      access: 'AVAILABILITY_SEE',
      load: () => import('./hours/hours-section').then((m) => m.HoursSection),
    },
  ],
  recordFields: {
    HOURS: ['availability', 'statedHours', 'freeTeachers', 'leaveCoverOptions'],
    LEAVE: ['leave', 'leaves', 'meetingsNeedingCover', 'freeTeachers', 'leaveCoverOptions'],
    HOLIDAY: ['holidays'],
  },
};
