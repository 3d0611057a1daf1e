import { ArrowRightIcon } from '@blueprintjs/icons';
import { isGuardian } from '../../apollo/roles';
import type { Viewer } from '../../apollo/viewer';
import { hasAccess, type MenuItem } from '../../feature';
import { t } from '../../language/t';
import { MENU_LABELS } from '../../ui/settings/navigation-labels';
import { menuFor } from '../shell/menu-items';
import type { SearchResult } from './result';

const ACTIONS: readonly { text: string; path: string; access: MenuItem['access'] }[] = [
  { text: t('Book a class'), path: '/classes/new', access: 'TIMETABLE_MANAGE' },
  { text: t('Add a batch'), path: '/batches?add', access: 'TIMETABLE_MANAGE' },
  { text: t('Add person'), path: '/people?add', access: 'USERS_MANAGE' },
  { text: t('Add subject'), path: '/subjects?add', access: 'SUBJECTS_EDIT' },
  { text: t('Enter leave'), path: '/leave?add', access: 'LEAVE_DECIDE' },
  {
    text: t('Ask for leave'),
    path: '/leave?add',
    access: (viewer) => viewer.can('AVAILABILITY_MANAGE') && !viewer.can('LEAVE_DECIDE'),
  },
  { text: t('Holidays'), path: '/cover?tab=holidays', access: 'TIMETABLE_MANAGE' },
  {
    text: t('Report days away'),
    path: '/absences?tab=upcoming',
    access: (viewer) => viewer.roles.includes('STUDENT') || isGuardian(viewer),
  },
  { text: t('Choose your notifications'), path: '/notifications/settings', access: 'SCHOOL_MEMBER' },
];

/** What the viewer can start, and then every page of their menu, folded away or not. */
export function actionsFor(viewer: Viewer): SearchResult[] {
  const actions = ACTIONS.filter(({ access }) => hasAccess(viewer, access));
  return [
    ...actions.map(({ text, path }) => ({ text, path, icon: <ArrowRightIcon /> })),
    ...menuFor(viewer).map(({ label, path, icon, external }) => ({
      text: MENU_LABELS[label].text,
      path,
      icon,
      external,
    })),
  ];
}
