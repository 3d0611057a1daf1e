import { Button, MenuItem } from '@blueprintjs/core';
import { PeopleIcon, PersonIcon, PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { SearchFilter, useUrlFilters } from '../../../ui/lists/filters';
import { ActionMenu } from '../action-menu';
import { NewChatDialog } from './new-chat-dialog';
import { NewGroupDialog } from './new-group-dialog';
import { SearchResults } from './search-results';
import { ThreadList } from './thread-list';

type Kind = 'chat' | 'group';

export function SidePane(): ReactElement {
  const filters = useUrlFilters({ search: '' });
  const { search } = filters.values;
  const [starting, setStarting] = useState<Kind>();
  const close = (): void => setStarting(undefined);

  return (
    <div className="chat-side">
      <header className="chat-side-header">
        <h1>{t('Chat')}</h1>
        <NewButton onStart={setStarting} />
        <SearchFilter label={t('Search chats, people and messages')} {...filters.bind('search')} />
      </header>
      <div className="chat-side-list">
        {search ? <SearchResults search={search} /> : <ThreadList onNewChat={() => setStarting('chat')} />}
      </div>
      {starting === 'chat' && <NewChatDialog onClose={close} />}
      {starting === 'group' && <NewGroupDialog onClose={close} />}
    </div>
  );
}

function NewButton({ onStart }: { onStart: (kind: Kind) => void }): ReactElement {
  if (!useViewer().can('GROUPS_MANAGE')) {
    return (
      <Button intent="primary" icon={<PlusIcon />} text={t('New chat')} onClick={() => onStart('chat')} />
    );
  }
  return (
    <ActionMenu button={<Button intent="primary" icon={<PlusIcon />} text={t('New')} />}>
      <MenuItem icon={<PersonIcon />} text={t('New chat')} onClick={() => onStart('chat')} />
      <MenuItem icon={<PeopleIcon />} text={t('New group')} onClick={() => onStart('group')} />
    </ActionMenu>
  );
}
