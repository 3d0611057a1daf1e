import { Button, MenuItem } from '@blueprintjs/core';
import { EditIcon, EyeOpenIcon, FlagIcon, MoreIcon, TrashIcon, UndoIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { ActionMenu } from '../action-menu';
import type { ChatMessageFragment } from '../chat.generated';

type Action = (message: ChatMessageFragment) => void;

/** Replying and editing are absent where the viewer cannot write. */
export interface MessageActions {
  reply?: Action;
  edit?: Action;
  remove: Action;
  report: Action;
  showReaders: Action;
}

interface MessageMenuProps {
  message: ChatMessageFragment;
  own: boolean;
  actions: MessageActions;
}

export function MessageMenu({ message, own, actions }: MessageMenuProps): ReactElement {
  const { reply, edit, remove, report, showReaders } = actions;
  return (
    <ActionMenu
      className="message-menu"
      placement={own ? 'bottom-start' : 'bottom-end'}
      button={<Button variant="minimal" size="small" aria-label={t('Message actions')} icon={<MoreIcon />} />}
    >
      {reply && <MenuItem icon={<UndoIcon />} text={t('Reply')} onClick={() => reply(message)} />}
      {own && edit && <MenuItem icon={<EditIcon />} text={t('Edit')} onClick={() => edit(message)} />}
      {own && <MenuItem icon={<EyeOpenIcon />} text={t('Seen by')} onClick={() => showReaders(message)} />}
      {own && (
        <MenuItem icon={<TrashIcon />} intent="danger" text={t('Delete')} onClick={() => remove(message)} />
      )}
      {!own && (
        <MenuItem icon={<FlagIcon />} intent="danger" text={t('Report')} onClick={() => report(message)} />
      )}
    </ActionMenu>
  );
}
