import { ShieldIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Section } from '../../../ui/layout/page';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { GroupActions } from './group-actions';
import { useReviewableThreadsQuery } from './review.generated';

export function PausedGroups(): ReactElement {
  const paging = usePaging(20);
  const query = useReviewableThreadsQuery({ variables: { paused: true, ...paging.variables } });
  return (
    <Loaded query={query}>
      {({ reviewableThreads }) => (
        <>
          {reviewableThreads.totalCount === 0 && (
            <Section>
              <Empty icon={<ShieldIcon />} title={t('No group needs an adult')}>
                {t('A group with students pauses when its last member of staff leaves or is deactivated.')}
              </Empty>
            </Section>
          )}
          {reviewableThreads.nodes.map((thread) => (
            <Section
              key={thread.id}
              title={thread.title}
              description={t(
                '{count, plural, one {# member} other {# members}} and no active staff, so nobody can write',
                { count: thread.participantCount },
              )}
              actions={<LinkButton to={`/chat-review/${thread.id}`} text={t('Read the chat')} />}
            >
              <GroupActions thread={thread} />
            </Section>
          ))}
          <Pager paging={paging} of={reviewableThreads} />
        </>
      )}
    </Loaded>
  );
}
