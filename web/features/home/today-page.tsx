import { TimeIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { hasAccess, type HomeCard } from '../../feature';
import { Empty } from '../../ui/feedback/loaded';
import { useFormat } from '../../ui/format';
import { useNow } from '../../ui/hooks/use-now';
import { Card, CardColumns } from '../../ui/layout/card-columns';
import { Page, Section } from '../../ui/layout/page';
import { lazyComponent } from '../../ui/lazy-component';
import { greeting } from './greeting';
import './today-page.css';

const SetupSteps = lazyComponent(() => import('./setup-steps').then((module) => module.SetupSteps));

function WaitingNotice(): ReactElement {
  return (
    <Section>
      <Empty icon={<TimeIcon />} title="Waiting to be admitted">
        {useViewer().school.name} has your registration. Once you are admitted, your classes appear here by
        themselves.
      </Empty>
    </Section>
  );
}

export function TodayPage({ cards }: { cards: readonly HomeCard[] }): ReactElement {
  const viewer = useViewer();
  const format = useFormat();
  const now = useNow();

  return (
    <Page
      title={`${greeting(format.time(now))}, ${viewer.name}`}
      description={`${format.weekday(now)} ${format.date(now)}`}
    >
      {!viewer.can('SCHOOL_MEMBER') && <WaitingNotice />}
      {viewer.can('SCHOOL_ADMINISTER') && (
        <Card>
          <SetupSteps />
        </Card>
      )}
      <CardColumns cards={cards} shows={(card) => hasAccess(viewer, card.access)} cardProps={{}} />
    </Page>
  );
}
