import { MenuItem } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { Facts } from '../../../ui/display/facts';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty } from '../../../ui/feedback/loaded';
import { toastDeletion } from '../../../ui/feedback/toast-deletion';
import { formatZone, useFormat } from '../../../ui/format';
import { useNow } from '../../../ui/hooks/use-now';
import { LinkButton } from '../../../ui/inputs/link-button';
import { MoreMenu } from '../../../ui/inputs/more-menu';
import { Page, Section } from '../../../ui/layout/page';
import { RecordPage } from '../../../ui/layout/record-page';
import { ViewTabs } from '../../../ui/layout/view-tabs';
import { useUrlFilters } from '../../../ui/lists/filters';
import { Table } from '../../../ui/lists/table';
import { subjectLabel } from '../../../ui/timetable/choices';
import { TIMETABLE_FIELDS } from '../../../ui/timetable/fields';
import { MeetingStatusTag } from '../../../ui/timetable/meeting-item';
import { formatDays, formatSlots, PLATFORMS } from '../../../ui/timetable/words';
import { JoinLink } from '../join-link';
import { PeriodList } from './period-list';
import { periodOn, todayOf } from './periods';
import { useClassDeleteMutation, useClassPageQuery, type ClassPageQuery } from './series.generated';

type Series = NonNullable<ClassPageQuery['class']>;

export function ClassPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useClassPageQuery({ variables: { id } });
  const familyBack = useFormat().plain ? { to: '/calendar', label: t('Calendar') } : undefined;
  return (
    <RecordPage
      kind={t('Class')}
      notFound={t('This class was not found')}
      query={query}
      record={query.data?.class}
      back={familyBack ?? { to: '/batches', label: t('Batches') }}
    >
      {(series) => (
        <Page
          title={series.name}
          tags={series.archived && <StatusTag>{t('Archived')}</StatusTag>}
          back={familyBack ?? { to: `/batches/${series.batch.id}`, label: series.batch.name }}
          actions={series.canManage && !series.archived && <ClassActions series={series} />}
        >
          <div className="columns">
            <Meetings meetings={series.meetings} />
            <div className="stack first-when-stacked">
              <Section title={t('Class')}>
                <ClassFacts series={series} />
              </Section>
              {series.periods.length > 1 && !familyBack && <PeriodList series={series} />}
            </div>
          </div>
        </Page>
      )}
    </RecordPage>
  );
}

function ClassFacts({ series }: { series: Series }): ReactElement {
  const format = useFormat();
  const { joinLink, details, batch } = series;
  const { teacher, slots, timeZone } = periodOn(series, todayOf(series));
  return (
    <Facts
      facts={{
        [t('Batch')]: !format.plain && <Link to={`/batches/${batch.id}`}>{batch.name}</Link>,
        [t('Teacher')]: teacher.name,
        [t('Subjects')]: series.subjects.map(subjectLabel).join(', '),
        [t('Meets')]: `${formatSlots(slots, format.clock)} (${formatZone(timeZone)})`,
        [t('Runs')]: formatDays(series.from, series.until, format.day),
        [t('Platform')]: PLATFORMS[series.platform],
        [t('Join link')]: joinLink && <JoinLink href={joinLink} />,
        [t('Details')]: details && <span className="prose">{details}</span>,
      }}
    />
  );
}

function Meetings({ meetings }: Pick<Series, 'meetings'>): ReactElement {
  const format = useFormat();
  const now = useNow();
  const upcoming = meetings.filter((meeting) => Date.parse(meeting.end) > now);
  const past = meetings.filter((meeting) => Date.parse(meeting.end) <= now).reverse();
  const place = useUrlFilters({ show: upcoming.length > 0 ? 'upcoming' : 'past' });
  const tabs = [
    { value: 'upcoming', label: t('Upcoming'), count: upcoming.length },
    { value: 'past', label: t('Past'), count: past.length },
  ];

  return (
    <div className="stack">
      <ViewTabs
        label={format.plain ? t('Which dates') : t('Which meetings')}
        tabs={tabs}
        {...place.bind('show')}
      />
      <Table
        label={format.plain ? t('Dates') : t('Meetings')}
        rows={place.values.show === 'past' ? past : upcoming}
        rowKey={(meeting) => meeting.id}
        rowLink={(meeting) => `/meetings/${meeting.id}`}
        columns={[
          {
            header: t('When'),
            cell: ({ start, end }) => `${format.weekday(start, 'short')} ${format.range(start, end)}`,
          },
          { header: t('Teacher'), cell: (meeting) => meeting.teacher.name },
          {
            header: t('Status'),
            cell: ({ status, reason }) => (
              <span>
                <MeetingStatusTag status={status} /> <span className="muted small">{reason?.text}</span>
              </span>
            ),
          },
        ]}
        empty={<Empty title={format.plain ? t('No dates') : t('No meetings')} />}
      />
    </div>
  );
}

function ClassActions({ series: { id, name, batch } }: { series: Series }): ReactElement {
  const confirm = useConfirm();
  const navigate = useNavigate();
  const refetch = useRefetch();
  const [deleteClass] = useClassDeleteMutation();

  async function remove(): Promise<void> {
    const message = t(
      'Its upcoming meetings are removed, and those affected get a mail. If it has already met, it is archived and keeps its history. This cannot be undone.',
    );
    if (
      !(await confirm({
        title: t('Delete {name}?', { name }),
        message,
        confirmLabel: t('Delete'),
        danger: true,
      }))
    ) {
      return;
    }
    const { data } = await deleteClass({ variables: { id } });
    await navigate(`/batches/${batch.id}`, { replace: true });
    refetch(TIMETABLE_FIELDS);
    if (data) toastDeletion(data.classDelete);
  }

  return (
    <>
      <LinkButton intent="primary" to={`/classes/${id}/edit`} text={t('Edit class')} />
      <MoreMenu label={t('More actions')}>
        <MenuItem intent="danger" text={t('Delete')} onClick={remove} />
      </MoreMenu>
    </>
  );
}
