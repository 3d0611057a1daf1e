import type { ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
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
      title={t('My hours')}
      description={t('When you can teach, in {zone} time. Whoever books you outside these hours is warned.', {
        zone: formatZone(timeZone),
      })}
    >
      <Section>
        <Loaded query={query}>
          {({ availability }) => availability && <HoursForm teacherId={id} saved={availability} />}
        </Loaded>
      </Section>
    </Page>
  );
}
