export type ReasonValue =
  | 'ILLNESS'
  | 'EXAM'
  | 'TRAVEL'
  | 'FAMILY'
  | 'CONNECTION'
  | 'LEAVE'
  | 'EMERGENCY'
  | 'HOLIDAY'
  | 'TIMETABLE'
  | 'UNSTAFFED'
  | 'OUTAGE'
  | 'OTHER';

/** What the reasons for a change are called. The server passes its `msg`, and the web app its `t`. */
export function reasonNames<Name>(
  t: (english: string, values?: { context: string }) => Name,
): Record<ReasonValue, Name> {
  return {
    ILLNESS: t('Illness'),
    EXAM: t('Exam or school event'),
    TRAVEL: t('Travel'),
    FAMILY: t('Family', { context: 'reason' }),
    CONNECTION: t('Connection or power'),
    LEAVE: t('Planned leave'),
    EMERGENCY: t('Emergency'),
    HOLIDAY: t('Holiday'),
    TIMETABLE: t('Timetable change'),
    UNSTAFFED: t('No teacher available'),
    OUTAGE: t('Platform outage'),
    OTHER: t('Other', { context: 'reason' }),
  };
}
