import { useSearchParams } from 'react-router-dom';
import type { PeriodInput, ReportFilter } from '../../apollo/schema.generated';
import { useUrlFilters } from '../../ui/lists/filters';
import { monthOf } from './periods';
import { useSchoolDay } from './school-time';

const NO_FILTERS = { batchId: '', teacherId: '', subjectId: '', studentId: '' };
const NO_PERIOD = { year: '', month: '', week: '', from: '', until: '' };

type Parameters = Record<string, string | number | boolean | null | undefined>;

/** The period and the filters, which the URL holds and every report shares. */
export interface Selection {
  variables: { period: PeriodInput; filter: ReportFilter };
  filters: ReturnType<typeof useUrlFilters<keyof typeof NO_FILTERS>>;
  setPeriod: (period: PeriodInput) => void;
  /** A path with this period and these filters in its query string, and `more` over them. */
  link: (path: string, more?: Parameters) => string;
}

export function useSelection(): Selection {
  const today = useSchoolDay();
  const filters = useUrlFilters(NO_FILTERS);
  const periodInUrl = useUrlFilters(NO_PERIOD);
  const period = readPeriod(periodInUrl.values, today);
  const filter = filledIn(filters.values);

  return {
    variables: { period, filter },
    filters,
    setPeriod: (next) => periodInUrl.set({ ...NO_PERIOD, ...filledIn(next) }),
    link: (path, more) =>
      `${path}?${new URLSearchParams(filledIn({ ...period, ...filter, ...more })).toString()}`,
  };
}

/** What narrows a list of rows to those behind one total. The api checks the values. */
export function useNarrowing(): Record<string, string> {
  const [params] = useSearchParams();
  const names = ['figure', 'party', 'reasonId', 'chapterId', 'presence'];
  return filledIn(Object.fromEntries(names.map((name) => [name, params.get(name)])));
}

function readPeriod({ from, until, year, month, week }: typeof NO_PERIOD, today: string): PeriodInput {
  const isDay = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
  const isNumber = (text: string): boolean => /^\d{1,2}$/.test(text);
  if (isDay(from) && isDay(until)) return { from, until };
  if (/^[12]\d{3}$/.test(year) && isNumber(week)) return { year: Number(year), week: Number(week) };
  if (/^[12]\d{3}$/.test(year) && isNumber(month)) return { year: Number(year), month: Number(month) };
  return monthOf(today);
}

function filledIn(values: Parameters): Record<string, string> {
  const entries = Object.entries(values).filter(([, value]) => value || value === 0);
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}
