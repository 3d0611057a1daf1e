import type { ReactElement } from 'react';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Notice } from '../../../ui/feedback/notice';
import { LinkButton } from '../../../ui/inputs/link-button';
import { useBatchChoicesQuery, useTeacherChoicesQuery } from '../../../ui/timetable/timetable.generated';

/** Says what a new school must add first, where the form would only offer empty lists. */
export function Prerequisites(): ReactElement {
  const addsTeachers = useViewer().can('SCHOOL_ADMINISTER');
  const batches = useBatchChoicesQuery({ variables: { search: '', managed: true }, context: BACKGROUND });
  const teachers = useTeacherChoicesQuery({ context: BACKGROUND });

  return (
    <>
      {batches.data?.batches.nodes.length === 0 && (
        <Notice tone="warning" action={<LinkButton to="/batches" text={t('Add a batch')} />}>
          {t('A class belongs to a batch, and you have none yet.')}
        </Notice>
      )}
      {teachers.data?.teachers.length === 0 && (
        <Notice tone="warning" action={addsTeachers && <LinkButton to="/people" text={t('Add a teacher')} />}>
          {t('A class needs a teacher, and the school has none yet.')}
        </Notice>
      )}
    </>
  );
}
