import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { screenshot, useBrowsers } from '../support/browser';
import { see } from '../support/page';
import { useSchool } from '../support/school';

const school = useSchool({ now: '2027-03-01T01:00:00Z', env: { BACKUP_KEEP: '3' } });
const browsers = useBrowsers(school);

test('an admin sees why a backup failed, and then the next good one', async () => {
  const inTheWay = path.join(school.database.dataDir, 'backups');
  await writeFile(inTheWay, '');
  await school.travelTo('2027-03-01T02:00:00Z');
  await expect(school.api.runJob('nightly-backup')).rejects.toThrow();

  const page = await browsers.open(await school.add('ADMIN'), '/settings');
  await page.getByText('The backup failed at').scrollIntoViewIfNeeded();
  await see(page, 'None yet');
  await screenshot(page, 'backup-failed');
  expect(await page.getByRole('button', { name: 'Download backup' }).count()).toBe(0);

  await rm(inTheWay);
  await school.travelTo('2027-03-01T03:01:00Z');
  await school.api.runJob('nightly-backup');
  await page.reload();
  await page.getByText('nightly-2027-03-01.backup').scrollIntoViewIfNeeded();
  expect(await page.getByText('The backup failed at').count()).toBe(0);
  await screenshot(page, 'backup-made');
});
