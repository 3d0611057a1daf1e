import { Button } from '@blueprintjs/core';
import { PeopleIcon, PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { Avatar } from '../../ui/display/avatar';
import { StatusTag } from '../../ui/display/status-tag';
import { Empty } from '../../ui/feedback/loaded';
import { formatIn } from '../../ui/format';
import { Section } from '../../ui/layout/page';
import { Item, ItemList } from '../../ui/lists/item-list';
import { formatDays } from '../../ui/timetable/words';
import type { BatchEnrolmentFragment, BatchPageQuery } from './batches.generated';
import { EnrolDialog, EnrolmentDialog } from './enrolment-dialogs';

export function BatchStudents({ batch }: { batch: NonNullable<BatchPageQuery['batch']> }): ReactElement {
  const viewer = useViewer();
  const [enrolling, setEnrolling] = useState(false);
  const [editing, setEditing] = useState<BatchEnrolmentFragment>();
  const editable = batch.canManage && !batch.archived;

  const today = formatIn(batch.timeZone).isoDay();
  const hasLeft = ({ until }: BatchEnrolmentFragment): boolean => until !== null && until < today;
  const enrolments = [
    ...batch.enrolments.filter((one) => !hasLeft(one)),
    ...batch.enrolments.filter(hasLeft),
  ];
  // A student is told their classmates' names, and not their dates.
  const classmates = batch.students.filter(({ id }) => !enrolments.some(({ student }) => student.id === id));

  return (
    <Section
      flush
      title={t('{count, plural, one {# student} other {# students}}', { count: batch.students.length })}
      actions={
        editable && (
          <Button size="small" icon={<PlusIcon />} text={t('Enrol')} onClick={() => setEnrolling(true)} />
        )
      }
    >
      {enrolments.length === 0 && <Empty icon={<PeopleIcon />} title={t('Nobody is enrolled')} />}
      <ItemList>
        {enrolments.map((enrolment) => (
          <Item
            key={enrolment.id}
            start={<Avatar person={enrolment.student} />}
            title={enrolment.student.name}
            to={viewer.can('USERS_LIST') ? `/people/${enrolment.student.id}` : undefined}
            detail={formatDays(enrolment.from, enrolment.until)}
            end={
              <>
                {hasLeft(enrolment) && <StatusTag>{t('Left')}</StatusTag>}
                {editable && (
                  <Button
                    variant="minimal"
                    size="small"
                    text={t('Dates')}
                    aria-label={t('Dates of {student}', { student: enrolment.student.name })}
                    onClick={() => setEditing(enrolment)}
                  />
                )}
              </>
            }
          />
        ))}
        {classmates.map((student) => (
          <Item key={student.id} start={<Avatar person={student} />} title={student.name} />
        ))}
      </ItemList>
      {enrolling && <EnrolDialog batch={batch} onClose={() => setEnrolling(false)} />}
      {editing && <EnrolmentDialog enrolment={editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
