import { Button } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import type { PersonSectionProps } from '../../../feature';
import { t } from '../../../language/t';
import { Avatar } from '../../../ui/display/avatar';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Loaded, Skeleton } from '../../../ui/feedback/loaded';
import { Section } from '../../../ui/layout/page';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { usePersonFamilyQuery, type PersonFamilyQuery } from './family.generated';
import { AddGuardianDialog, LinkGuardianDialog } from './guardian-dialogs';
import { GuardianItem } from './guardian-item';

export function GuardiansSection({ person: student }: PersonSectionProps): ReactElement {
  const query = usePersonFamilyQuery({ variables: { id: student.id } });
  const [dialog, setDialog] = useState<'add' | 'link'>();
  const close = (): void => setDialog(undefined);
  const actions = student.manageable && (
    <>
      <Button size="small" text={t('Link someone')} onClick={() => setDialog('link')} />
      <Button size="small" icon={<PlusIcon />} text={t('Add guardian')} onClick={() => setDialog('add')} />
    </>
  );

  return (
    <Section flush title={t('Family')} actions={actions}>
      <Loaded query={query} skeleton={<Skeleton rows={1} />}>
        {({ user }) => user && <GuardianList student={student} family={user} />}
      </Loaded>
      {dialog === 'add' && <AddGuardianDialog student={student} onClose={close} />}
      {dialog === 'link' && <LinkGuardianDialog student={student} onClose={close} />}
    </Section>
  );
}

interface GuardianListProps {
  student: PersonSectionProps['person'];
  family: NonNullable<PersonFamilyQuery['user']>;
}

function GuardianList({ student, family }: GuardianListProps): ReactElement {
  const { guardianName, guardianEmail, guardians: links } = family;
  const isLinked = links.some(({ contact }) => contact?.email === guardianEmail);
  const unlinked = !isLinked && (guardianName ?? guardianEmail);
  if (links.length === 0 && !unlinked) {
    return (
      <Empty title={t('No guardian yet')}>
        {t('A guardian signs in as themselves, and sees what this student sees.')}
      </Empty>
    );
  }

  return (
    <ItemList>
      {links.map((link) => (
        <GuardianItem key={link.id} student={student} link={link} />
      ))}
      {unlinked && (
        <Item
          start={<Avatar person={{ name: unlinked }} />}
          title={unlinked}
          detail={guardianEmail}
          end={<StatusTag>{guardianEmail ? t('Mail only') : t('No address')}</StatusTag>}
        />
      )}
    </ItemList>
  );
}

export function WardsSection({ person }: PersonSectionProps): ReactElement {
  const query = usePersonFamilyQuery({ variables: { id: person.id } });
  return (
    <Section flush title={t('Children')} description={t('Link and unlink on a child’s own page.')}>
      <Loaded query={query} skeleton={<Skeleton rows={1} />}>
        {({ user }) => (
          <ItemList>
            {user?.wards.map((ward) => (
              <Item
                key={ward.id}
                start={<Avatar person={ward} />}
                title={ward.name}
                to={`/people/${ward.id}`}
              />
            ))}
          </ItemList>
        )}
      </Loaded>
    </Section>
  );
}
