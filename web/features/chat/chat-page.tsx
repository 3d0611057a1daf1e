import { ChatIcon } from '@blueprintjs/icons';
import { useEffect, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useSetRecoilState } from 'recoil';
import { t } from '../../language/t';
import { Empty } from '../../ui/feedback/loaded';
import { useNarrowerThan } from '../../ui/layout/breakpoints';
import { useTitle } from '../../ui/layout/use-title';
import { activeThreadState } from './active-thread';
import { ThreadPane } from './conversation/thread-pane';
import { SidePane } from './threads/side-pane';
import { useThreadLink } from './threads/use-thread-link';
import './chat-page.css';

/** The list beside the open thread, or one of the two where there is no room for both. */
export function ChatPage(): ReactElement {
  const { threadId } = useParams();
  const narrow = useNarrowerThan('md');
  const setActiveThread = useSetRecoilState(activeThreadState);
  useTitle(t('Chat'));
  useThreadLink();

  useEffect(() => {
    setActiveThread(threadId);
    return () => setActiveThread(undefined);
  }, [threadId, setActiveThread]);

  return (
    <div className="chat-page">
      {!(narrow && threadId) && <SidePane />}
      {threadId && <ThreadPane key={threadId} threadId={threadId} />}
      {!threadId && !narrow && (
        <div className="chat-blank">
          <Empty icon={<ChatIcon />} title={t('Choose a chat')}>
            {t('Or start a new one.')}
          </Empty>
        </div>
      )}
    </div>
  );
}
