import { AnchorButton, Button } from '@blueprintjs/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { Loaded, Skeleton } from '../../../ui/feedback/loaded';
import { Notice } from '../../../ui/feedback/notice';
import { toast } from '../../../ui/feedback/toast';
import { useFormat } from '../../../ui/format';
import { CopyField } from '../../../ui/inputs/copy-field';
import { Section } from '../../../ui/layout/page';
import {
  useCalendarFeedCreateMutation,
  useCalendarFeedQuery,
  useCalendarFeedRevokeMutation,
} from './feed-section.generated';

const STOPS_UPDATING = t('Calendars that use the present address stop getting your classes.');

export function FeedSection(): ReactElement {
  const query = useCalendarFeedQuery();
  const [createFeed] = useCalendarFeedCreateMutation({ fetchPolicy: 'no-cache' });
  const [revokeFeed] = useCalendarFeedRevokeMutation();
  const [address, setAddress] = useState<string>();
  const confirm = useConfirm();
  const refetch = useRefetch();
  const format = useFormat();

  // The calendar links here, and on a small screen this is below the fold.
  const { hash } = useLocation();
  const section = useRef<HTMLDivElement>(null);
  const loaded = query.data !== undefined;
  useEffect(() => {
    if (loaded && hash === '#calendar-feed') section.current?.scrollIntoView();
  }, [loaded, hash]);

  async function create(): Promise<void> {
    setAddress((await createFeed()).data?.calendarFeedCreate);
    refetch(['calendarFeedCreatedAt']);
  }

  async function replace(): Promise<void> {
    if (
      await confirm({ title: t('Replace the address?'), message: STOPS_UPDATING, confirmLabel: t('Replace') })
    ) {
      await create();
    }
  }

  async function revoke(): Promise<void> {
    const question = {
      title: t('Revoke the address?'),
      message: STOPS_UPDATING,
      confirmLabel: t('Revoke'),
      danger: true,
    };
    if (!(await confirm(question))) return;
    await revokeFeed();
    setAddress(undefined);
    refetch(['calendarFeedCreatedAt']);
    toast.success(t('Address revoked'));
  }

  return (
    <Section
      title={t('Calendar feed')}
      description={t('Your classes in Google Calendar, Apple Calendar or Outlook.')}
    >
      {address && (
        <>
          <Notice
            title={t('Copy it now: it is shown only once')}
            action={
              <AnchorButton text={t('Open in calendar app')} href={address.replace(/^https?/, 'webcal')} />
            }
          >
            {t(
              'Add it to your calendar app by URL. Anyone who has it can see your classes and their join links.',
            )}
          </Notice>
          <CopyField label={t('Feed address')} value={address} />
        </>
      )}
      <Loaded query={query} skeleton={<Skeleton rows={1} />}>
        {({ calendarFeedCreatedAt: createdAt }) => (
          <div ref={section} className="row spread">
            <span>
              {createdAt
                ? t('Your address was made on {when}.', { when: format.dateTime(createdAt) })
                : t('You have no feed address yet.')}
            </span>
            {createdAt ? (
              <div className="row">
                <Button text={t('Replace address')} onClick={replace} />
                <Button text={t('Revoke address')} onClick={revoke} />
              </div>
            ) : (
              <Button text={t('Make an address')} onClick={create} />
            )}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
