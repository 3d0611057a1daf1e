import { core } from './0001-core';
import { timetable } from './0002-timetable';
import { summaries } from './0003-summaries';
import { chat } from './0004-chat';
import { safeguards } from './0005-safeguards';
import { openSummaries } from './0006-open-summaries';
import { classPeriods } from './0007-class-periods';
import { names } from './0008-names';
import { retriesAndEndedLogins } from './0009-retries-and-ended-logins';
import { summaryReminders } from './0010-summary-reminders';
import { people } from './0011-people';
import { chatFilesAndClosing } from './0012-chat-files-and-closing';
import { delivery } from './0013-delivery';
import { families } from './0014-families';
import { homework } from './0015-homework';
import { guardians } from './0016-guardians';
import { absences } from './0017-absences';
import { notifications } from './0018-notifications';
import { push } from './0019-push';
import { money } from './0020-money';
import { availability } from './0021-availability';
import { languages } from './0022-languages';

/** Applied in order, forward only. A released migration is never edited: add another. */
export const migrations: readonly { name: string; sql: string }[] = [
  { name: '0001-core', sql: core },
  { name: '0002-timetable', sql: timetable },
  { name: '0003-summaries', sql: summaries },
  { name: '0004-chat', sql: chat },
  { name: '0005-safeguards', sql: safeguards },
  { name: '0006-open-summaries', sql: openSummaries },
  { name: '0007-class-periods', sql: classPeriods },
  { name: '0008-names', sql: names },
  { name: '0009-retries-and-ended-logins', sql: retriesAndEndedLogins },
  { name: '0010-summary-reminders', sql: summaryReminders },
  { name: '0011-people', sql: people },
  { name: '0012-chat-files-and-closing', sql: chatFilesAndClosing },
  { name: '0013-delivery', sql: delivery },
  { name: '0014-families', sql: families },
  { name: '0015-homework', sql: homework },
  { name: '0016-guardians', sql: guardians },
  { name: '0017-absences', sql: absences },
  { name: '0018-notifications', sql: notifications },
  { name: '0019-push', sql: push },
  { name: '0020-money', sql: money },
  { name: '0021-availability', sql: availability },
  { name: '0022-languages', sql: languages },
];
