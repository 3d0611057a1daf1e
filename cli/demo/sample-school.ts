import { hashPassword } from '../../api/features/auth';
import { needsSetup, readSchool } from '../../api/features/school';
import { createUser } from '../../api/features/users';
import { roleItem } from '../../api/platform/access/roles';
import { transact, type Services } from '../../api/platform/actions/transaction';
import { emailShape } from '../../api/platform/shapes';
import type { Settings } from '../settings';
import { addAbsences } from './absences';
import { addBrand } from './brand';
import { addChats } from './chats';
import { disruptTimetable } from './disruptions';
import { addMoney } from './money';
import { addFamilies } from './families';
import { addHandIns } from './homework';
import { readOldNotifications } from './notifications';
import { SAMPLE_SCHOOL_NAME, addPeople } from './people';
import { addPlanning } from './planning';
import { PRINTED_LOGINS, SAMPLE_PASSWORD, SAMPLE_PEOPLE, emailOf } from './sample-people';
import { FOUNDED_AGO_MS, ago } from './stage';
import { addSummaries } from './summaries';
import { addTimetable } from './timetable';
import { addWebhook } from './webhooks';

/** Fills an empty database through the real actions, all or nothing. Returns what to tell the operator. */
export async function fillSampleSchool(
  services: Services,
  firstAdmin: Settings['firstAdmin'],
): Promise<string> {
  const { db } = services.database;
  if (!(await needsSetup(db))) {
    const isSample = (await readSchool(db)).name === SAMPLE_SCHOOL_NAME;
    return isSample ? describeLogins() : 'This database already holds a school, so --demo added nothing.';
  }

  services.logger.info('Filling the sample school');
  const passwordHash = await hashPassword(SAMPLE_PASSWORD);
  const operator = firstAdmin && {
    name: 'Administrator',
    email: emailShape.parse(firstAdmin.email),
    passwordHash: await hashPassword(firstAdmin.password),
  };

  await transact(services, async (transaction) => {
    // Nobody can have subscribed yet, and nobody is to be mailed.
    const tx = { ...transaction, emit: () => undefined };
    const cast = await addPeople(ago(tx, FOUNDED_AGO_MS), passwordHash);
    if (operator) await createUser(tx, cast.root, { ...operator, roles: ['ROOT_ADMIN'] });

    await addBrand({ tx, cast });
    await addFamilies({ tx: ago(tx, FOUNDED_AGO_MS), cast });
    const courses = await addTimetable({ tx, cast });
    await disruptTimetable({ tx, cast }, courses);
    await addPlanning({ tx, cast }, courses);
    await addSummaries({ tx, cast }, courses);
    await addHandIns({ tx, cast });
    await addWebhook({ tx, cast });
    await addAbsences({ tx, cast });
    await addChats({ tx, cast }, courses);
    await addMoney({ tx, cast });
    await readOldNotifications({ tx, cast });
    await tx.db.deleteFrom('mails').execute();
  });
  return describeLogins();
}

function describeLogins(): string {
  const logins = PRINTED_LOGINS.map(
    (key) => `  ${roleItem(SAMPLE_PEOPLE[key].role).text.padEnd(15)}${emailOf(key)}`,
  );
  return [`This is a sample school. Sign in with the password ${SAMPLE_PASSWORD} as:`, ...logins].join('\n');
}
