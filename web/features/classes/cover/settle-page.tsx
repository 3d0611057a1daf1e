import { TickCircleIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useParams } from 'react-router-dom';
import { t } from '../../../language/t';
import { Empty } from '../../../ui/feedback/loaded';
import { Notice } from '../../../ui/feedback/notice';
import { TextAreaField } from '../../../ui/form/fields';
import { Form } from '../../../ui/form/form';
import { formatZone, useFormat } from '../../../ui/format';
import { Page, Section } from '../../../ui/layout/page';
import { RecordPage } from '../../../ui/layout/record-page';
import { formatLeaveDates } from '../../../ui/timetable/leave-dates';
import { useSave } from '../../../ui/timetable/use-save';
import { SettleStep } from './settle-step';
import { proposedValues, stepInputs, withStepsByMeeting, type SettleValues } from './settle-values';
import {
  useLeaveSettleMutation,
  useLeaveToSettleQuery,
  type CoverOptionsFragment,
  type LeaveToSettleQuery,
} from './settle.generated';

const BACK = { to: '/leave', label: t('Leave') };

interface SettleProps {
  leave: NonNullable<LeaveToSettleQuery['leave']>;
  options: readonly CoverOptionsFragment[];
}

function SettleForm({ leave, options }: SettleProps): ReactElement {
  const format = useFormat();
  const form = useForm<SettleValues>({ values: proposedValues(options, format) });
  const [settle] = useLeaveSettleMutation();
  const save = useSave();

  function submit(values: SettleValues): Promise<unknown> {
    const steps = options.flatMap(({ meeting: { id } }) => stepInputs(id, values.steps[id], format.timeZone));
    const request = settle({ variables: { id: leave.id, steps, note: values.note } }).catch(
      (error: unknown) => {
        throw withStepsByMeeting(error, steps);
      },
    );
    return save(
      request,
      t('{count, plural, one {# meeting} other {# meetings}} settled', { count: steps.length }),
    );
  }

  return (
    <Section
      title={t('{count, plural, one {# meeting} other {# meetings}}', { count: options.length })}
      description={t(
        'In {zone} time. Nothing changes until you confirm, and each person is then told once.',
        { zone: formatZone(format.timeZone) },
      )}
    >
      <Form form={form} onSubmit={submit} submitLabel={t('Confirm all')}>
        {options.map((option) => (
          <SettleStep key={option.meeting.id} control={form.control} options={option} />
        ))}
        <TextAreaField
          control={form.control}
          name="note"
          label={t('Note')}
          rows={2}
          help={t(
            "For the teachers and families. They read “Planned leave”, and never the leave's own reason.",
          )}
        />
      </Form>
    </Section>
  );
}

const NOTHING_TO_SETTLE = {
  REQUESTED: t('This leave is requested, so there is nothing to settle.'),
  DECLINED: t('This leave is declined, so there is nothing to settle.'),
  WITHDRAWN: t('This leave is withdrawn, so there is nothing to settle.'),
};

function Settlement({ leave, options }: SettleProps): ReactElement {
  if (leave.status !== 'APPROVED') {
    return <Notice>{NOTHING_TO_SETTLE[leave.status]}</Notice>;
  }
  const unlisted = leave.upcomingMeetingCount - options.length;
  return (
    <>
      {unlisted > 0 && (
        <Notice tone="warning">
          {t(
            'Not listed here: {count, plural, one {# meeting} other {# meetings}} in batches that you do not coordinate, or after the first 100.',
            { count: unlisted },
          )}
        </Notice>
      )}
      {options.length > 0 && <SettleForm leave={leave} options={options} />}
      {leave.upcomingMeetingCount === 0 && (
        <Section>
          <Empty icon={<TickCircleIcon />} title={t('Every meeting is settled')} />
        </Section>
      )}
    </>
  );
}

export function SettlePage(): ReactElement {
  const { id = '' } = useParams();
  const format = useFormat();
  const query = useLeaveToSettleQuery({ variables: { id } });
  return (
    <RecordPage
      kind={t('Leave')}
      notFound={t('This leave was not found')}
      query={query}
      record={query.data?.leave}
      back={BACK}
    >
      {(leave) => (
        <Page
          title={t("{teacher}'s leave", { teacher: leave.teacher.name })}
          description={formatLeaveDates(leave, format)}
          back={BACK}
        >
          <Settlement leave={leave} options={query.data?.leaveCoverOptions ?? []} />
        </Page>
      )}
    </RecordPage>
  );
}
