import type { Role, StudentStatus } from '../../apollo/schema.generated';
import { language, locale } from '../../language/current';
import { t } from '../../language/t';
import { formatEnum } from '../../ui/format';
import type { Choice } from '../../ui/inputs/choice';
import { useCountriesQuery } from './account.generated';

/** Most common first. */
export const ROLE_HINTS: Record<Role, string> = {
  STUDENT: t('Attends classes'),
  TEACHER: t('Teaches, and writes summaries'),
  SUPER_TEACHER: t('Also reviews all summaries'),
  COORDINATOR: t('Runs batches and their timetable'),
  ACADEMIC_HEAD: t('Keeps the syllabus, and reviews'),
  ACCOUNTANT: t('Bills families, and pays teachers'),
  ADMIN: t('Runs the school'),
  ROOT_ADMIN: t('Also manages admins'),
  GUARDIAN: t('Comes and goes with their children'),
  GUEST: t('Not yet admitted'),
};

const named = <Value extends string>(value: Value): Choice<Value> => ({ value, label: formatEnum(value) });

export const ROLES = (Object.keys(ROLE_HINTS) as Role[]).map(named);
export const STUDENT_STATUSES = (
  ['TRIAL', 'ACTIVE', 'PAUSED', 'COMPLETED', 'LEFT'] satisfies StudentStatus[]
).map(named);
export const USER_STATUSES = (['ACTIVE', 'WAITING', 'NEVER_SIGNED_IN', 'DEACTIVATED'] as const).map(named);

/** The choice that a URL's text names, if it names one. */
export function chosen<Value extends string>(
  choices: readonly Choice<Value>[],
  text: string,
): Value | undefined {
  return choices.find((choice) => choice.value === text)?.value;
}

export function formatRoles(roles: readonly Role[]): string {
  return roles.map(formatEnum).join(', ');
}

export function useCountries(): Choice[] {
  const { data } = useCountriesQuery({ fetchPolicy: 'cache-first' });
  const names = new Intl.DisplayNames(locale, { type: 'region' });
  const countries = (data?.lookup ?? []).map(({ text, value }) => ({
    value,
    label: (language !== 'en' && names.of(value)) || text,
  }));
  const collator = new Intl.Collator(locale);
  return countries.sort((one, other) => collator.compare(one.label, other.label));
}
