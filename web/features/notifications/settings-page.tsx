import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { Loaded } from '../../ui/feedback/loaded';
import { Page, Section } from '../../ui/layout/page';
import { PushSwitchSection } from '../../ui/push-switch-section';
import { ChoiceTable } from './choice-table';
import { LIST_PATH } from './paths';
import { useNotificationSettingsPageQuery } from './settings-page.generated';
import { TimesForm } from './times-form';

export function SettingsPage(): ReactElement {
  const query = useNotificationSettingsPageQuery();
  return (
    <Page
      title={t('Notification settings')}
      layout="narrow"
      back={{ to: LIST_PATH, label: t('Notifications') }}
    >
      <PushSwitchSection />
      <Loaded query={query}>
        {({ notificationSettings: settings }) => (
          <>
            <Section
              title={t('What reaches you')}
              description={t(
                'No push comes while you are using the app. To silence one chat, mute it there.',
              )}
              flush
            >
              <ChoiceTable choices={settings.choices} />
            </Section>
            <Section title={t('When')}>
              <TimesForm settings={settings} />
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
