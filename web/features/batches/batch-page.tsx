import { CalendarIcon, PlusIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { t } from '../../language/t';
import { Facts } from '../../ui/display/facts';
import { StatusTag } from '../../ui/display/status-tag';
import { SummaryTag } from '../../ui/display/summary-tag';
import { Empty, Loaded, Skeleton } from '../../ui/feedback/loaded';
import { formatZone, useFormat } from '../../ui/format';
import { LinkButton } from '../../ui/inputs/link-button';
import { Page, Section } from '../../ui/layout/page';
import { RecordPage } from '../../ui/layout/record-page';
import { Item, ItemList } from '../../ui/lists/item-list';
import { MeetingItem } from '../../ui/timetable/meeting-item';
import { CATEGORIES, formatDays, formatSlots } from '../../ui/timetable/words';
import { BatchActions } from './batch-actions';
import { BatchStudents } from './batch-students';
import { useBatchPageQuery, useBatchUpcomingQuery, type BatchPageQuery } from './batches.generated';

interface BatchProps {
  batch: NonNullable<BatchPageQuery['batch']>;
}

const BACK = { to: '/batches', label: t('Batches') };

export function BatchPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useBatchPageQuery({ variables: { id } });
  return (
    <RecordPage
      kind={t('Batch')}
      notFound={t('This batch was not found')}
      query={query}
      record={query.data?.batch}
      back={BACK}
    >
      {(batch) => (
        <Page
          title={batch.name}
          tags={batch.archived && <StatusTag>{t('Archived')}</StatusTag>}
          back={BACK}
          actions={batch.canManage && <BatchActions batch={batch} />}
        >
          <div className="columns">
            <div className="stack">
              <Classes batch={batch} />
              {batch.classes.length > 0 && <NextMeetings batch={batch} />}
              <RecentSummaries batch={batch} />
            </div>
            <div className="stack">
              <Section title={t('Batch')}>
                <Facts
                  facts={{
                    [t('Category')]: CATEGORIES[batch.category],
                    [t('Coordinators')]:
                      batch.coordinators.map((person) => person.name).join(', ') || t('None'),
                    [t('Runs')]: formatDays(batch.startDate, batch.endDate),
                    [t('Time zone')]: formatZone(batch.timeZone),
                  }}
                />
              </Section>
              <BatchStudents batch={batch} />
            </div>
          </div>
        </Page>
      )}
    </RecordPage>
  );
}

function Classes({ batch }: BatchProps): ReactElement {
  const today = useFormat().isoDay();
  const addClass = batch.canManage && !batch.archived && (
    <LinkButton
      size="small"
      intent="primary"
      icon={<PlusIcon />}
      to={`/classes/new?batch=${batch.id}`}
      text={t('Add class')}
    />
  );
  return (
    <Section flush title={t('Classes')} actions={addClass}>
      {batch.classes.length === 0 && (
        <Empty icon={<CalendarIcon />} title={t('No classes yet')}>
          {t('A class is a weekly series of meetings, or a single one.')}
        </Empty>
      )}
      <ItemList>
        {batch.classes.map(({ id, name, slots, timeZone, teacher, from, until, archived }) => (
          <Item
            key={id}
            to={`/classes/${id}`}
            title={name}
            detail={
              <>
                {formatSlots(slots)} ({formatZone(timeZone)}) · {teacher.name} ·{' '}
                <span className="nowrap">{formatDays(from, until)}</span>
              </>
            }
            end={
              (archived || until < today) && <StatusTag>{archived ? t('Archived') : t('Ended')}</StatusTag>
            }
          />
        ))}
      </ItemList>
    </Section>
  );
}

function NextMeetings({ batch: { id } }: BatchProps): ReactElement {
  return (
    <Section
      flush
      title={t('Next meetings')}
      actions={<Link to={`/calendar?view=week&batch=${id}`}>{t('Calendar')}</Link>}
    >
      <Loaded query={useBatchUpcomingQuery({ variables: { id } })} skeleton={<Skeleton rows={3} />}>
        {({ upcomingMeetings: { nodes } }) =>
          nodes.length === 0 ? (
            <Empty title={t('No meetings coming up')} />
          ) : (
            <ItemList>
              {nodes.map((meeting) => (
                <MeetingItem key={meeting.id} meeting={meeting} hideBatch />
              ))}
            </ItemList>
          )
        }
      </Loaded>
    </Section>
  );
}

function RecentSummaries({ batch: { recentSummaries } }: BatchProps): ReactElement | null {
  const format = useFormat();
  if (recentSummaries.length === 0) return null;
  return (
    <Section flush title={t('Recent summaries')}>
      <ItemList>
        {recentSummaries.map(({ id, status, covered, meeting }) => (
          <Item
            key={id}
            to={`/summaries/${id}`}
            title={`${meeting.name}, ${format.dateTime(meeting.start)}`}
            detail={<div className="truncate">{covered}</div>}
            end={<SummaryTag summary={{ status }} />}
          />
        ))}
      </ItemList>
    </Section>
  );
}
