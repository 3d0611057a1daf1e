import { t } from '../../language/t';

/** For a wall-clock time, as 17:30. */
export function greeting(time: string): string {
  if (time < '12:00') return t('Good Morning');
  return time < '18:00' ? t('Good Afternoon') : t('Good Evening');
}
