import type { ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { Loaded } from '../../../ui/feedback/loaded';
import { formatZone } from '../../../ui/format';
import { Page, Section } from '../../../ui/layout/page';
import { HoursForm } from './hours-form';
import { useWeeklyHoursQuery } from './hours.generated';

export function HoursPage(): ReactElement {
  const { id, timeZone } = useViewer();
  const query = useWeeklyHoursQuery({ variables: { teacherId: id } });
  return (
    <Page
      layout="narrow"
      title="My hours"
      description={`When you can teach, in ${formatZone(timeZone)} time. Whoever books you outside these hours is warned.`}
    >
      <Section>
        <Loaded query={query}>
          {({ availability }) => availability && <HoursForm teacherId={id} saved={availability} />}
        </Loaded>
      </Section>
    </Page>
  );
}
