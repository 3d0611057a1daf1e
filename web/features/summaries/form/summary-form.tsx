import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { RequestError } from '../../../apollo/request-error';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Notice } from '../../../ui/feedback/notice';
import { toast } from '../../../ui/feedback/toast';
import { NumberField, TextAreaField } from '../../../ui/form/fields';
import { Form, SubmitButton } from '../../../ui/form/form';
import { Section } from '../../../ui/layout/page';
import { History } from '../detail/history';
import { Feedback } from '../detail/summary-body';
import { scheduledMinutes } from '../figures';
import { SubmitOnCtrlEnter } from '../submit-on-ctrl-enter';
import type { FullSummaryFragment } from '../summary.generated';
import { AttendanceField } from './attendance-field';
import { ChaptersField } from './chapters-field';
import { Conflicts } from './conflicts';
import type { DraftState } from './draft-saver';
import { FIELD_NAMES, FIELDS } from './fields';
import type { BriefingFragment } from './form.generated';
import { CommentFields, HomeworkFields } from './homework-fields';
import { PreviousClass } from './previous-class';
import { useDraft } from './use-draft';
import type { SummaryValues } from './values';
import './form.css';

interface SummaryFormProps {
  summary: FullSummaryFragment;
  /** It comes with the summary, because a later answer would move the fields. */
  briefing: BriefingFragment | null;
}

export function SummaryForm({ summary, briefing }: SummaryFormProps): ReactElement {
  const viewer = useViewer();
  const navigate = useNavigate();
  const { form, saver, state, taken } = useDraft(summary);
  const { control } = form;
  const { meeting, feedback, history } = summary;
  const takenLabels = new Set(taken.map(({ field }) => FIELDS[field].label));
  const isTeacher = meeting.teacher.id === viewer.id;

  async function submit(values: SummaryValues): Promise<void> {
    await saver.submit(values);
    toast.success(t('Summary submitted'));
    if (isTeacher) void navigate('/summaries');
  }

  return (
    <>
      {feedback && <Feedback change={feedback} />}
      {!isTeacher && (
        <Notice>
          {t('You are writing on behalf of {teacher}. Someone else will have to approve it.', {
            teacher: meeting.teacher.name,
          })}
        </Notice>
      )}
      <div className="summary-form">
        <Section className="summary-form-main">
          <Form form={form} onSubmit={submit}>
            <SubmitOnCtrlEnter>
              <NumberField
                control={control}
                name="minutes"
                label={t('Time taught, of {minutes} minutes scheduled', {
                  minutes: scheduledMinutes(meeting),
                })}
                unit="min"
                required
              />
              <TextAreaField control={control} name="covered" label={FIELDS.covered.label} required />
              <HomeworkFields control={control} summary={summary} />
              <ChaptersField
                control={control}
                syllabus={briefing?.syllabus ?? []}
                recorded={summary.chapters}
              />
              <AttendanceField control={control} register={summary.attendance} />
              <CommentFields control={control} summary={summary} />
              <TextAreaField
                control={control}
                name="staffNote"
                label={FIELDS.staffNote.label}
                help={t('Students never see it.')}
                rows={1}
              />
            </SubmitOnCtrlEnter>
            <div className="stack tight summary-footer">
              {state.kind === 'diverged' && (
                <Conflicts
                  form={form}
                  theirs={state.theirs}
                  conflicts={state.conflicts}
                  onChoose={(conflict, choice) => saver.resolve(conflict, choice)}
                />
              )}
              <div className="muted small summary-merged" aria-live="polite">
                {takenLabels.size > 0 &&
                  t('Updated with what was saved elsewhere: {fields}.', {
                    fields: [...takenLabels].join(', '),
                  })}
              </div>
              <div className="summary-form-submit">
                <SubmitButton form={form} text={t('Submit summary')} />
                <span className={state.kind === 'failed' ? 'field-error small' : 'muted small'} role="status">
                  {describe(state)}
                </span>
              </div>
            </div>
          </Form>
        </Section>
        <PreviousClass briefing={briefing} />
        {summary.submittedAt && (
          <Section title={t('History')} className="summary-form-history">
            <History changes={history} />
          </Section>
        )}
      </div>
    </>
  );
}

function describe(state: DraftState): string {
  switch (state.kind) {
    case 'untouched':
      return t('Your draft saves itself.');
    case 'saving':
      return t('Saving…');
    case 'saved':
      return t('Draft saved');
    case 'diverged':
      return t('Kept on this device only.');
    case 'failed':
      return t('Kept on this device only. {failure}', { failure: explain(state.failure) });
  }
}

function explain({ fields, message }: RequestError): string {
  const refused = FIELD_NAMES.find((name) => name in fields);
  return refused ? t('Check “{label}”.', { label: FIELDS[refused].label }) : message;
}
