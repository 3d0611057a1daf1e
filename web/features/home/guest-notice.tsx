import { PeopleIcon, TimeIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { Empty, Loaded, Skeleton } from '../../ui/feedback/loaded';
import { Section } from '../../ui/layout/page';
import { useGuestStandingQuery } from './guest-notice.generated';

/** Tells a Guest why their Today is empty. */
export function GuestNotice(): ReactElement {
  const school = useViewer().school.name;
  const query = useGuestStandingQuery({ context: BACKGROUND });
  return (
    <Section>
      <Loaded query={query} skeleton={<Skeleton rows={2} />}>
        {({ viewer }) =>
          viewer.user.formerGuardian ? (
            <Empty icon={<PeopleIcon />} title={t('No child is linked to you')}>
              {t('If that is a mistake, ask {school} to link you again.', { school })}
            </Empty>
          ) : (
            <Empty icon={<TimeIcon />} title={t('Waiting to be admitted')}>
              {t(
                '{school} has your registration. Once you are admitted, your classes appear here by themselves.',
                { school },
              )}
            </Empty>
          )
        }
      </Loaded>
    </Section>
  );
}
