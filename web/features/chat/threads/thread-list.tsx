import { Button } from '@blueprintjs/core';
import { ChatIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useRecoilValue } from 'recoil';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { activeThreadState } from '../active-thread';
import type { ThreadSummaryFragment } from '../chat.generated';
import { latestFirst } from '../labels';
import { QUIET_WHILE_OFFLINE, useRecovery } from '../live/use-recovery';
import { ThreadRows } from './thread-row';
import { useChatThreadsQuery } from './threads.generated';

export function ThreadList({ onNewChat }: { onNewChat: () => void }): ReactElement {
  const query = useChatThreadsQuery({ context: QUIET_WHILE_OFFLINE });
  useRecovery(query);
  const activeId = useRecoilValue(activeThreadState);

  // Opening a direct thread and writing nothing should not put it in the other person's list.
  const isWorthListing = (thread: ThreadSummaryFragment): boolean =>
    thread.name !== null || thread.lastSeq > 0 || thread.id === activeId;

  return (
    <Loaded query={query}>
      {({ threads: { nodes, pageInfo } }) => {
        const threads = nodes.filter(isWorthListing).sort(latestFirst);
        if (threads.length === 0 && !pageInfo.hasNextPage) {
          return (
            <Empty
              icon={<ChatIcon />}
              title={t('No chats yet')}
              action={<Button text={t('Start a chat')} onClick={onNewChat} />}
            />
          );
        }
        return (
          <>
            <ThreadRows threads={threads} />
            {pageInfo.hasNextPage && (
              <Button
                fill
                variant="minimal"
                text={t('Show older chats')}
                onClick={() => void query.fetchMore({ variables: { after: pageInfo.endCursor } })}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
