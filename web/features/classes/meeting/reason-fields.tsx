import type { ReactElement } from 'react';
import { useWatch, type Control, type Path } from 'react-hook-form';
import { BACKGROUND } from '../../../apollo/request-link';
import type { ReasonParty } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { formatEnum } from '../../../ui/format';
import { SelectField, TextAreaField } from '../../../ui/form/fields';
import { useMeetingReasonsQuery } from './meeting.generated';

export interface Why {
  reasonId: string;
  note: string;
}

export function reasonLabel({ party, text }: { party: ReasonParty; text: string }): string {
  return `${formatEnum(party)}: ${text}`;
}

interface ReasonFieldsProps<Values extends Why> {
  control: Control<Values>;
  /** Offers only this party's reasons. */
  party?: ReasonParty;
  optional?: boolean;
}

export function ReasonFields<Values extends Why>({
  control,
  party,
  optional,
}: ReasonFieldsProps<Values>): ReactElement {
  const { data } = useMeetingReasonsQuery({ fetchPolicy: 'cache-first', context: BACKGROUND });
  const reasons = (data?.reasons ?? []).filter((reason) => !party || reason.party === party);
  const name = 'reasonId' as Path<Values>;
  const chosenId: unknown = useWatch({ control, name });

  return (
    <>
      <SelectField
        control={control}
        name={name}
        label={t('Reason')}
        required={!optional}
        placeholder={optional ? t('Not known') : undefined}
        options={reasons.map((reason) => ({
          value: reason.id,
          label: party ? reason.text : reasonLabel(reason),
        }))}
      />
      <TextAreaField
        control={control}
        name={'note' as Path<Values>}
        label={t('Note')}
        rows={2}
        required={reasons.find((reason) => reason.id === chosenId)?.needsNote}
        help={t('The teacher and the students see the reason and the note.')}
      />
    </>
  );
}
