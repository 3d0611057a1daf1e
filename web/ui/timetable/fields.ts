/** The fields of `Query` that a change to some meetings can affect, whatever their dates. */
export const MEETING_FIELDS = [
  'absences',
  'absencePeriods',
  'attention',
  'meeting',
  'upcomingMeetings',
  'meetingsNeedingCover',
  'cancelledMeetings',
  'freeTeachers',
  'freeTimes',
  'leave',
  'leaves',
  'leaveCoverOptions',
  'clockChanges',
  'class',
  'batch',
  'wardOverviews',
];

/** All that the timetable answers, to fetch again after one's own edit. */
export const TIMETABLE_FIELDS = [...MEETING_FIELDS, 'meetings', 'batches', 'holidays'];
