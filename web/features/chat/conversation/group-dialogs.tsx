import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { Dialog } from '../../../ui/dialogs/dialog';
import { PersonLabel } from '../../../ui/display/avatar';
import { Loaded } from '../../../ui/feedback/loaded';
import { TextField } from '../../../ui/form/fields';
import { Form, FormDialog } from '../../../ui/form/form';
import { SearchFilter } from '../../../ui/lists/filters';
import { matchesSearch } from '../../../ui/search-text';
import type { ChatPersonFragment, ThreadSummaryFragment } from '../chat.generated';
import { QUIET_WHILE_OFFLINE, useRecovery } from '../live/use-recovery';
import { MembersField } from '../threads/members-field';
import {
  useGroupAddMembersMutation,
  useGroupRemoveMemberMutation,
  useGroupRenameMutation,
  useThreadMembersQuery,
} from './conversation.generated';

const SEARCHABLE_FROM = 12;
const MOST_SHOWN = 100;

interface Props {
  thread: ThreadSummaryFragment;
  onClose: () => void;
}

export function RenameDialog({ thread, onClose }: Props): ReactElement {
  const form = useForm({ defaultValues: { name: thread.name ?? '' } });
  const [rename] = useGroupRenameMutation();
  return (
    <FormDialog
      title={t('Rename group')}
      submitLabel={t('Rename')}
      maxWidth="small"
      form={form}
      onSubmit={({ name }) => rename({ variables: { threadId: thread.id, name } })}
      onClose={onClose}
    >
      <TextField control={form.control} name="name" label={t('Name')} required autoFocus />
    </FormDialog>
  );
}

export function MembersDialog({ thread, onClose }: Props): ReactElement {
  const viewer = useViewer();
  const [search, setSearch] = useState('');
  const query = useThreadMembersQuery({ variables: { id: thread.id }, context: QUIET_WHILE_OFFLINE });
  useRecovery(query);
  const members = query.data?.thread?.members ?? [];
  const matching = members.filter(({ person }) => matchesSearch(person.name, search));

  return (
    <Dialog
      title={t('{count, plural, one {# member} other {# members}}', { count: thread.participantCount })}
      maxWidth="small"
      onClose={onClose}
    >
      <div className={members.length >= SEARCHABLE_FROM ? 'stack chat-picker' : 'stack'}>
        {thread.followsBatch && (
          <span className="muted">
            {t(
              'Everyone who learns, teaches or coordinates in these classes is added and removed automatically.',
            )}
          </span>
        )}
        {thread.canManage && (
          <AddMembers threadId={thread.id} memberIds={members.map(({ person }) => person.id)} />
        )}
        {members.length >= SEARCHABLE_FROM && (
          <SearchFilter label={t('Search members')} value={search} onChange={setSearch} />
        )}
        <Loaded query={query}>
          {() => (
            <ul className="chat-rows stack tight" aria-label={t('Members')}>
              {matching.slice(0, MOST_SHOWN).map(({ person, onRoster, active }) => (
                <li key={person.id} className="row spread">
                  <PersonLabel person={person} detail={!active && t('Deactivated')} />
                  {thread.canManage && !onRoster && person.id !== viewer.id && (
                    <RemoveButton threadId={thread.id} person={person} />
                  )}
                </li>
              ))}
              {matching.length > MOST_SHOWN && (
                <li className="muted small">
                  {t('Search to find the other {number}.', { number: matching.length - MOST_SHOWN })}
                </li>
              )}
            </ul>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}

function AddMembers({ threadId, memberIds }: { threadId: string; memberIds: string[] }): ReactElement {
  const form = useForm<{ memberIds: string[] }>({ defaultValues: { memberIds: [] } });
  const [add] = useGroupAddMembersMutation();
  const refetch = useRefetch();

  async function submit(values: { memberIds: string[] }): Promise<void> {
    await add({ variables: { threadId, ...values } });
    refetch(['thread']);
    form.reset();
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      submitLabel={form.watch('memberIds').length > 0 ? t('Add') : undefined}
    >
      <MembersField control={form.control} name="memberIds" label={t('Add people')} except={memberIds} />
    </Form>
  );
}

function RemoveButton({ threadId, person }: { threadId: string; person: ChatPersonFragment }): ReactElement {
  const [removeMember] = useGroupRemoveMemberMutation({ variables: { threadId, personId: person.id } });
  const confirm = useConfirm();
  const refetch = useRefetch();

  async function remove(): Promise<void> {
    const confirmed = await confirm({
      title: t('Remove {person}?', { person: person.name }),
      message: t('They lose the group and its history at once. What they wrote stays.'),
      confirmLabel: t('Remove'),
      danger: true,
    });
    if (!confirmed) return;
    await removeMember();
    refetch(['thread']);
  }

  return (
    <Button
      size="small"
      variant="minimal"
      text={t('Remove')}
      aria-label={t('Remove {person}', { person: person.name })}
      onClick={remove}
    />
  );
}
