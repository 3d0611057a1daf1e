import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Facts } from '../../../ui/display/facts';
import { Loaded } from '../../../ui/feedback/loaded';
import { toast } from '../../../ui/feedback/toast';
import { changedValues } from '../../../ui/form/changed-values';
import { TextField } from '../../../ui/form/fields';
import { Form } from '../../../ui/form/form';
import { SearchSelectField, TimeZoneField, browserTimeZone } from '../../../ui/form/search-fields';
import { formatZone } from '../../../ui/format';
import { Page, Section } from '../../../ui/layout/page';
import { useUserUpdateMutation, type AccountFragment } from '../account.generated';
import { AvatarEditor } from '../avatar-editor';
import { formatRoles, useCountries } from '../choices';
import { FeedSection } from './feed-section';
import { useProfilePageQuery } from './profile-page.generated';
import { SignInSection } from './sign-in-section';

function ProfileForm({ user }: { user: AccountFragment }): ReactElement {
  const saved = {
    name: user.name,
    timeZone: user.timeZone,
    country: user.country ?? '',
    phone: user.phone ?? '',
  };
  const form = useForm({ values: saved });
  const { control } = form;
  const [update] = useUserUpdateMutation();
  const countries = useCountries();
  const deviceZone = browserTimeZone();
  const isElsewhere = useWatch({ control, name: 'timeZone' }) !== deviceZone;

  async function submit(values: typeof saved): Promise<void> {
    await update({ variables: { id: user.id, input: changedValues(saved, values) } });
    toast.success(t('Profile saved'));
  }

  const deviceZoneButton = (
    <Button
      text={t('Use this device’s zone, {zone}', { zone: formatZone(deviceZone) })}
      onClick={() => form.setValue('timeZone', deviceZone)}
    />
  );
  return (
    <Form
      form={form}
      onSubmit={submit}
      submitLabel={t('Save profile')}
      actions={isElsewhere && deviceZoneButton}
    >
      <div className="field-row">
        <TextField control={control} name="name" label={t('Name')} autoComplete="name" required />
        <TextField control={control} name="phone" label={t('Phone')} type="tel" autoComplete="tel" />
      </div>
      <div className="field-row">
        <TimeZoneField
          control={control}
          name="timeZone"
          label={t('Time zone')}
          help={t('Your calendar and your mail show times in it.')}
          required
        />
        <SearchSelectField control={control} name="country" label={t('Country')} options={countries} />
      </div>
    </Form>
  );
}

export function ProfilePage(): ReactElement {
  const viewer = useViewer();
  const query = useProfilePageQuery();

  return (
    <Page
      title={t('Profile')}
      layout="narrow"
      description={t('{roles} at {school}', { roles: formatRoles(viewer.roles), school: viewer.school.name })}
    >
      <Loaded query={query}>
        {({ viewer: { user } }) => (
          <>
            <Section title={t('About you')}>
              <AvatarEditor user={user} editable />
              <ProfileForm user={user} />
              {(user.guardianName ?? user.guardianEmail) && (
                <Facts
                  facts={{ [t('Guardian')]: user.guardianName, [t('Guardian’s email')]: user.guardianEmail }}
                />
              )}
            </Section>
            <SignInSection user={user} />
            {viewer.can('TIMETABLE_SEE') && <FeedSection />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
