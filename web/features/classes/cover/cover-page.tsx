import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Skeleton } from '../../../ui/feedback/loaded';
import { Page } from '../../../ui/layout/page';
import { ViewTabs } from '../../../ui/layout/view-tabs';
import { useUrlFilters } from '../../../ui/lists/filters';
import { useCoverCountQuery } from '../stream.generated';
import { AbsentTeacher } from './absent-teacher';
import { CancelledMeetings } from './cancelled-meetings';
import { ClockChanges } from './clock-changes';
import { HolidayDialog } from './holiday-dialog';
import { HolidayList } from './holiday-list';
import { UncoveredMeetings } from './uncovered-meetings';

export function CoverPage(): ReactElement {
  const manages = useViewer().can('TIMETABLE_MANAGE');
  const [dialog, setDialog] = useState<'holiday' | 'cancel'>();
  const count = useCoverCountQuery({ skip: !manages, context: BACKGROUND });
  const uncovered = count.data?.meetingsNeedingCover;
  // Decided once, so that covering the last meeting does not change the tab.
  const [firstTab, setFirstTab] = useState<string>();
  if (!firstTab && (uncovered || !count.loading)) setFirstTab(uncovered?.totalCount ? 'cover' : 'cancelled');
  const place = useUrlFilters({ tab: '' });

  const tabs = [
    { value: 'cancelled', label: t('Cancelled') },
    { value: 'away', label: t('Teacher away') },
    { value: 'cover', label: t('Needs cover'), count: uncovered?.totalCount },
    { value: 'holidays', label: t('Holidays') },
    { value: 'clocks', label: t('Clock changes') },
  ];
  const chosen = tabs.find(({ value }) => value === place.values.tab)?.value;
  const tab = manages ? (chosen ?? firstTab) : 'cancelled';

  return (
    <Page
      title={t('Cancellations and cover')}
      actions={
        manages && (
          <>
            <Button text={t('Cancel whole days')} onClick={() => setDialog('cancel')} />
            <Button intent="primary" text={t('Add a holiday')} onClick={() => setDialog('holiday')} />
          </>
        )
      }
    >
      {manages && <ViewTabs label={t('Lists')} tabs={tabs} {...place.bind('tab')} value={tab ?? ''} />}
      {!tab && <Skeleton />}
      {tab === 'cancelled' && <CancelledMeetings />}
      {tab === 'away' && <AbsentTeacher />}
      {tab === 'cover' && <UncoveredMeetings />}
      {tab === 'holidays' && <HolidayList />}
      {tab === 'clocks' && <ClockChanges />}
      {dialog && <HolidayDialog kept={dialog === 'holiday'} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}
