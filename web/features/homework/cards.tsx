import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../apollo/request-link';
import { t } from '../../language/t';
import { Empty, Loaded, Skeleton } from '../../ui/feedback/loaded';
import { HomeworkList } from '../../ui/homework/homework-list';
import { useHomeworkLinesQuery } from '../../ui/homework/homework.generated';
import { Section } from '../../ui/layout/page';
import { TO_DO, TO_LOOK_AT } from './counts';

const LINES = 4;

export function ToDoCard(): ReactElement {
  const query = useHomeworkLinesQuery({ variables: { filter: TO_DO, first: LINES } });
  return (
    <Section title={t('Homework to do')} flush actions={<Link to="/homework">{t('See all')}</Link>}>
      <Loaded query={query} skeleton={<Skeleton rows={3} />}>
        {({ homework: { nodes } }) =>
          nodes.length > 0 ? <HomeworkList items={nodes} /> : <Empty title={t('Nothing to do')} />
        }
      </Loaded>
    </Section>
  );
}

export function ToLookAtCard(): ReactElement | null {
  const { data } = useHomeworkLinesQuery({
    variables: { filter: TO_LOOK_AT, first: LINES },
    context: BACKGROUND,
  });
  if (!data?.homework.totalCount) return null;
  return (
    <Section title={t('Homework to look at')} flush actions={<Link to="/hand-ins">{t('See all')}</Link>}>
      <HomeworkList items={data.homework.nodes} />
    </Section>
  );
}
