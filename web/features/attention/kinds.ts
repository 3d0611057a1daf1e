import type { AttentionKind } from '../../apollo/schema.generated';
import type { AttentionLineFragment } from './attention.generated';

interface Kind {
  heading: string;
  /** Where the viewer acts on one item. */
  linkTo: (item: AttentionLineFragment) => string;
  /** The screen that lists them all, if there is one. */
  list?: { to: string; label: string };
  /** The teacher is the one to ask, or to replace. */
  namesTeacher?: boolean;
}

const toMeeting: Kind['linkTo'] = ({ meetingId }) => `/meetings/${meetingId}`;
const toStudent: Kind['linkTo'] = ({ student }) => `/people/${student?.id}`;

export const KINDS: Record<AttentionKind, Kind> = {
  COVER: {
    heading: 'Needs cover',
    linkTo: toMeeting,
    list: { to: '/cover?tab=cover', label: 'Find cover' },
    namesTeacher: true,
  },
  ABSENCE: { heading: 'Absences', linkTo: toMeeting, list: { to: '/absences', label: 'See all' } },
  MAKE_UP: { heading: 'Make-ups owed', linkTo: toMeeting },
  OVERDUE_SUMMARY: {
    heading: 'Overdue summaries',
    linkTo: ({ summaryId }) => `/summaries/${summaryId}`,
    list: { to: '/queue?status=missing', label: 'Remind teachers' },
    namesTeacher: true,
  },
  ABSENT_TWICE: { heading: 'Absent twice running', linkTo: toStudent },
  TRIAL_HELD: { heading: 'Trials to follow up', linkTo: toStudent, namesTeacher: true },
  CLASS_ENDING: { heading: 'Classes ending soon', linkTo: ({ classId }) => `/classes/${classId}/edit` },
};
