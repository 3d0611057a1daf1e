import { PersonIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { BACKGROUND } from '../../../apollo/request-link';
import { t } from '../../../language/t';
import { Dialog } from '../../../ui/dialogs/dialog';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { SearchFilter } from '../../../ui/lists/filters';
import { useRecovery } from '../live/use-recovery';
import { ContactList } from './contact-list';
import { useChatContactsQuery } from './threads.generated';

export function NewChatDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [search, setSearch] = useState('');
  const query = useChatContactsQuery({ variables: { search }, context: BACKGROUND });
  useRecovery(query);

  return (
    <Dialog title={t('New chat')} maxWidth="small" onClose={onClose}>
      <div className="stack tight chat-picker">
        <SearchFilter label={t('Search by name')} value={search} onChange={setSearch} />
        <Loaded query={query} keepPrevious>
          {({ contacts: { nodes, totalCount } }) => (
            <>
              {totalCount === 0 && (
                <Empty
                  icon={<PersonIcon />}
                  title={search ? t('Nobody matches') : t('Nobody to message yet')}
                >
                  {t(
                    'Students chat with their own teachers and coordinator, where the school allows it, and guardians with their children’s.',
                  )}
                </Empty>
              )}
              <ContactList contacts={nodes} onPick={onClose} />
              {totalCount > nodes.length && (
                <span className="muted small">
                  {t('Search to find the other {number}.', { number: totalCount - nodes.length })}
                </span>
              )}
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
