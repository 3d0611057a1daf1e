import type { ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { hasAccess, type HomeCard } from '../../feature';
import { t } from '../../language/t';
import { useFormat } from '../../ui/format';
import { useNow } from '../../ui/hooks/use-now';
import { Card, CardColumns } from '../../ui/layout/card-columns';
import { Page } from '../../ui/layout/page';
import { lazyComponent } from '../../ui/lazy-component';
import { greeting } from './greeting';
import './today-page.css';

const SetupSteps = lazyComponent(() => import('./setup-steps').then((module) => module.SetupSteps));
const GuestNotice = lazyComponent(() => import('./guest-notice').then((module) => module.GuestNotice));

export function TodayPage({ cards }: { cards: readonly HomeCard[] }): ReactElement {
  const viewer = useViewer();
  const format = useFormat();
  const now = useNow();

  return (
    <Page
      title={t('{greeting}, {name}', { greeting: greeting(format.isoTime(now)), name: viewer.name })}
      description={`${format.weekday(now)} ${format.date(now)}`}
    >
      {!viewer.can('SCHOOL_MEMBER') && (
        <Card>
          <GuestNotice />
        </Card>
      )}
      {viewer.can('SCHOOL_ADMINISTER') && (
        <Card>
          <SetupSteps />
        </Card>
      )}
      <CardColumns cards={cards} shows={(card) => hasAccess(viewer, card.access)} cardProps={{}} />
    </Page>
  );
}
