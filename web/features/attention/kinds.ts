import type { AttentionKind } from '../../apollo/schema.generated';
import { t } from '../../language/t';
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
    heading: t('Needs cover'),
    linkTo: toMeeting,
    list: { to: '/cover?tab=cover', label: t('Find cover') },
    namesTeacher: true,
  },
  ABSENCE: { heading: t('Absences'), linkTo: toMeeting, list: { to: '/absences', label: t('See all') } },
  MAKE_UP: { heading: t('Make-ups owed'), linkTo: toMeeting },
  OVERDUE_SUMMARY: {
    heading: t('Overdue summaries'),
    linkTo: ({ summaryId }) => `/summaries/${summaryId}`,
    list: { to: '/queue?status=missing', label: t('Remind teachers') },
    namesTeacher: true,
  },
  ABSENT_TWICE: { heading: t('Absent twice running'), linkTo: toStudent },
  TRIAL_HELD: { heading: t('Trials to follow up'), linkTo: toStudent, namesTeacher: true },
  CLASS_ENDING: { heading: t('Classes ending soon'), linkTo: ({ classId }) => `/classes/${classId}/edit` },
};
