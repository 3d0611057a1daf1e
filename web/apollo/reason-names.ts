import { t } from '../language/t';

/** By their English. An event is the same for every reader, so the server cannot translate a reason. */
const NAMES: Record<string, string> = {
  Illness: t('Illness'),
  'Exam or school event': t('Exam or school event'),
  Travel: t('Travel'),
  Family: t('Family', { context: 'reason' }),
  'Connection or power': t('Connection or power'),
  'Planned leave': t('Planned leave'),
  Emergency: t('Emergency'),
  Holiday: t('Holiday'),
  'Timetable change': t('Timetable change'),
  'No teacher available': t('No teacher available'),
  'Platform outage': t('Platform outage'),
  Other: t('Other', { context: 'reason' }),
};

export function translateReason(english: string | undefined): string | undefined {
  return english && (NAMES[english] ?? english);
}
