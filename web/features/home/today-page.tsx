import { TimeIcon } from '@blueprintjs/icons';
import { Suspense, useMemo, type ComponentType, type ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { hasAccess, type HomeCard } from '../../feature';
import { ErrorBoundary } from '../../ui/feedback/error-boundary';
import { Empty } from '../../ui/feedback/loaded';
import { Notice } from '../../ui/feedback/notice';
import { useFormat } from '../../ui/format';
import { useNow } from '../../ui/hooks/use-now';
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

function Card({ Content }: { Content: ComponentType }): ReactElement {
  return (
    <ErrorBoundary
      fallback={<Notice tone="warning">Part of this page could not be shown. Try reloading.</Notice>}
    >
      <Suspense>
        <Content />
      </Suspense>
    </ErrorBoundary>
  );
}

export function TodayPage({ cards }: { cards: readonly HomeCard[] }): ReactElement {
  const viewer = useViewer();
  const format = useFormat();
  const now = useNow();
  const ordered = useMemo(
    () =>
      cards.map((card) => ({ ...card, Content: lazyComponent(card.load) })).sort((a, b) => a.order - b.order),
    [cards],
  );

  function column(name: HomeCard['column']): ReactElement {
    return (
      <div className={`stack today-${name}`}>
        {ordered.map(
          (card, index) =>
            card.column === name &&
            hasAccess(viewer, card.access) && <Card key={index} Content={card.Content} />,
        )}
      </div>
    );
  }

  return (
    <Page
      title={`${greeting(format.time(now))}, ${viewer.name}`}
      description={`${format.weekday(now)} ${format.date(now)}`}
    >
      {!viewer.can('SCHOOL_MEMBER') && <WaitingNotice />}
      {viewer.can('SCHOOL_ADMINISTER') && <Card Content={SetupSteps} />}
      <div className="today-columns">
        {column('main')}
        {column('side')}
      </div>
    </Page>
  );
}
