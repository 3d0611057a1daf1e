import { Button } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { rest } from '../../apollo/rest';
import { useViewer } from '../../apollo/viewer';
import { formatClock } from '../../language/formats';
import { t } from '../../language/t';
import { Facts } from '../../ui/display/facts';
import { Loaded, Skeleton } from '../../ui/feedback/loaded';
import { Notice } from '../../ui/feedback/notice';
import { formatSize, useFormat } from '../../ui/format';
import { Section } from '../../ui/layout/page';
import { useBackupSectionQuery, type BackupSectionQuery } from './backup-section.generated';

const POLL_MS = 60_000;

type Status = BackupSectionQuery['backupStatus'];

/** The browser streams the file to disk itself, however large. The call before it renews the access cookie. */
async function downloadBackup(): Promise<void> {
  await rest('GET', '/api/authentication/access');
  Object.assign(document.createElement('a'), { href: '/api/backup', download: '' }).click();
}

function Warnings({ status: { schedule, failure, lowDisk } }: { status: Status }): ReactElement {
  const format = useFormat();
  return (
    <>
      {failure && (
        <Notice tone="danger" title={t('The backup failed at {time}', { time: format.dateTime(failure.at) })}>
          <div className="prose">{failure.reason}</div>
          {t('It is tried again each hour. Show this to whoever runs the server.')}
        </Notice>
      )}
      {lowDisk && (
        <Notice tone="warning" title={t('The server’s disk is nearly full')}>
          {t('{size} is left for {folder}. Ask whoever runs the server to make room.', {
            size: formatSize(lowDisk.freeBytes),
            folder: lowDisk.folder,
          })}
        </Notice>
      )}
      {!schedule && (
        <Notice tone="warning" title={t('Nightly backups are off')}>
          {t(
            'Unless the database is backed up another way, ask whoever runs the server to set BACKUP_DIR and BACKUP_KEEP.',
          )}
        </Notice>
      )}
    </>
  );
}

function BackupFacts({ status: { schedule, lastGood, encrypted } }: { status: Status }): ReactElement {
  const format = useFormat();
  const { timeZone } = useViewer().school;
  return (
    <Facts
      facts={{
        [t('Last good backup')]: lastGood ? format.dateTime(lastGood.madeAt) : t('None yet'),
        [t('File')]: lastGood && `${lastGood.fileName} (${formatSize(lastGood.bytes)})`,
        [t('Schedule')]:
          schedule &&
          t('Daily at {time} ({timeZone}), keeping {keep, plural, one {# backup} other {# backups}}', {
            time: formatClock(`${String(schedule.hour).padStart(2, '0')}:00`),
            timeZone,
            keep: schedule.keep,
          }),
        [t('Folder')]: schedule?.folder,
        [t('Encryption')]: encrypted ? t('With the server’s passphrase') : t('Not encrypted'),
      }}
    />
  );
}

export function BackupSection(): ReactElement {
  const mayDownload = useViewer().can('BACKUP_DOWNLOAD');
  // Polled, as no event tells of what happens on the server's disks.
  const query = useBackupSectionQuery({
    context: BACKGROUND,
    pollInterval: POLL_MS,
    skipPollAttempt: () => document.hidden,
  });

  return (
    <Section
      title={t('Backup')}
      actions={
        mayDownload && <Button icon={<DownloadIcon />} text={t('Download backup')} onClick={downloadBackup} />
      }
    >
      <Loaded query={query} skeleton={<Skeleton rows={2} />}>
        {({ backupStatus }) => (
          <>
            <Warnings status={backupStatus} />
            <BackupFacts status={backupStatus} />
          </>
        )}
      </Loaded>
      <div className="muted">
        {t(
          'One file with the whole school, private messages and password hashes included. Keep it somewhere safe.',
        )}
      </div>
    </Section>
  );
}
