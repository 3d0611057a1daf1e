import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../language/t';
import { Loaded } from '../../ui/feedback/loaded';
import { toast } from '../../ui/feedback/toast';
import { changedValues } from '../../ui/form/changed-values';
import { NumberField, SwitchField, TextField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { TimeZoneField } from '../../ui/form/search-fields';
import { formatDay } from '../../ui/format';
import { Page, Section } from '../../ui/layout/page';
import { BackupSection } from './backup-section';
import { BrandSection } from './brand-section';
import { OutboxSection } from './outbox-section';
import {
  useSchoolUpdateMutation,
  useSettingsPageQuery,
  type SchoolSettingsFragment,
} from './settings-page.generated';

function SettingsForm({ school }: { school: SchoolSettingsFragment }): ReactElement {
  const { name, timeZone, registrationOpen, coordinatorsMayApprove, studentDirectChat, lockedThrough } =
    school;
  const saved = {
    name,
    timeZone,
    registrationOpen,
    coordinatorsMayApprove,
    studentDirectChat,
    secondStepRequired: school.secondStepRequired,
    noticeHours: school.noticeHours,
    homeworkBeforeApproval: school.homeworkBeforeApproval,
  };
  const form = useForm({ values: saved });
  const { control } = form;
  const [update] = useSchoolUpdateMutation();

  async function submit(values: typeof saved): Promise<void> {
    await update({ variables: { input: changedValues(saved, values) } });
    toast.success(t('Settings saved'));
  }

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('Save settings')}>
      <div className="field-row">
        <TextField
          control={control}
          name="name"
          label={t('Name')}
          help={t('Shown in the app and in mail.')}
          required
        />
        <TimeZoneField
          control={control}
          name="timeZone"
          label={t('Time zone')}
          required
          disabled={Boolean(lockedThrough)}
          help={
            lockedThrough
              ? t('Fixed while the period through {date} is locked.', { date: formatDay(lockedThrough) })
              : t('Reports cut their days in it. It cannot change once a period is locked.')
          }
        />
      </div>
      <NumberField
        control={control}
        name="noticeHours"
        label={t('Notice of an absence, in hours')}
        help={t('An absence reported this long before its class is excused. A later one counts as absent.')}
        required
      />
      <SwitchField
        control={control}
        name="registrationOpen"
        label={t('Registration is open')}
        help={t('Visitors may register. They see nothing of the school until someone admits them.')}
      />
      <SwitchField
        control={control}
        name="secondStepRequired"
        label={t('Admins and accountants need a second step')}
        help={t('Until they set it up, they and their API tokens can do nothing else. That includes you.')}
      />
      <SwitchField
        control={control}
        name="coordinatorsMayApprove"
        label={t('Coordinators may approve summaries')}
        help={t('For their own batches. Otherwise they review, and an admin approves.')}
      />
      <SwitchField
        control={control}
        name="homeworkBeforeApproval"
        label={t('Show homework before approval')}
        help={t(
          'Families get the homework once its summary is submitted. The rest of the summary still waits.',
        )}
      />
      <SwitchField
        control={control}
        name="studentDirectChat"
        label={t('Direct chat with students')}
        help={t('When off, no adult can chat alone with a student, in a direct thread or a group of two.')}
      />
    </Form>
  );
}

export function SettingsPage(): ReactElement {
  const query = useSettingsPageQuery();

  return (
    <Page title={t('School settings')} layout="narrow">
      <Section title={t('School')}>
        <Loaded query={query}>{(data) => <SettingsForm school={data.viewer.school} />}</Loaded>
      </Section>
      <BrandSection />
      <OutboxSection />
      <BackupSection />
    </Page>
  );
}
