import { TimeIcon } from '@blueprintjs/icons';
import { useMemo, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { RequestError } from '../../apollo/request-error';
import { t } from '../../language/t';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { Notice } from '../../ui/feedback/notice';
import { formatMinutes, formatZone, useFormat } from '../../ui/format';
import { Page, Section } from '../../ui/layout/page';
import { formatDays } from '../../ui/timetable/words';
import { useFreeTimesQuery } from './free-time.generated';
import { inputOf, paramsOf, searchOf, type Search } from './search';
import { SearchForm } from './search-form';
import { WeekGrid, type Found } from './week-grid';

function isBadSearch(error: unknown): error is RequestError {
  return error instanceof RequestError && ['BAD_USER_INPUT', 'NOT_FOUND', 'CONFLICT'].includes(error.code);
}

export function FindTimePage(): ReactElement {
  const format = useFormat();
  const [params, setParams] = useSearchParams();
  const search = useMemo(() => searchOf(params, format), [params, format]);
  const query = useFreeTimesQuery({
    variables: { input: inputOf(search) },
    context: { explains: isBadSearch },
  });

  return (
    <Page title={t('Find a time')} description={t('When a teacher and the students are free, every week.')}>
      <Section>
        <SearchForm search={search} onSearch={(next) => setParams(paramsOf(next))} />
      </Section>
      {isBadSearch(query.error) ? (
        <Notice tone="danger">{query.error.message}</Notice>
      ) : (
        <Loaded query={query}>{({ freeTimes }) => <Results search={search} found={freeTimes} />}</Loaded>
      )}
    </Page>
  );
}

function Results({ search, found }: { search: Search; found: Found }): ReactElement {
  const { teachers, teachersWithoutHours } = found;
  const free = teachers.filter(({ slots }) => slots.length > 0);
  const leftOut =
    teachersWithoutHours > 0 &&
    t('Left out for having no hours on their page: {count, plural, one {# teacher} other {# teachers}}.', {
      count: teachersWithoutHours,
    });

  if (free.length === 0) {
    return (
      <Section>
        <Empty
          icon={<TimeIcon />}
          title={teachers.length > 0 ? t('No time is free') : t('No teacher to offer')}
        >
          {teachers.length > 0
            ? t(
                'One meeting or day of leave rules a time out. Try fewer weeks, a shorter length or more teachers.',
              )
            : t('Only teachers who have stated their hours, and who teach the subject, are offered.')}{' '}
          {leftOut}
        </Empty>
      </Section>
    );
  }
  const what = `${formatMinutes(search.minutes)}, ${formatDays(search.from, search.until)}`;
  return (
    <Section
      flush
      title={t('Free times of {count, plural, one {# teacher} other {# teachers}}', { count: free.length })}
      description={
        <>
          {t('{lengthAndDates}, in {zone} time. Choose a teacher to book the class.', {
            lengthAndDates: what,
            zone: formatZone(search.timeZone),
          })}{' '}
          {leftOut}
        </>
      }
    >
      <WeekGrid search={search} found={found} />
    </Section>
  );
}
