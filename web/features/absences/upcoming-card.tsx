import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../apollo/request-link';
import { t } from '../../language/t';
import { Section } from '../../ui/layout/page';
import { ItemList } from '../../ui/lists/item-list';
import { AbsenceItems } from './absence-items';
import { useAbsencesQuery } from './lists.generated';

export function UpcomingCard(): ReactElement | null {
  const { data } = useAbsencesQuery({ variables: { upcoming: true, first: 4 }, context: BACKGROUND });
  if (!data?.absences.totalCount) return null;
  return (
    <Section flush title={t('Reported absences')} actions={<Link to="/absences">{t('See all')}</Link>}>
      <ItemList>
        <AbsenceItems absences={data.absences.nodes} />
      </ItemList>
    </Section>
  );
}
