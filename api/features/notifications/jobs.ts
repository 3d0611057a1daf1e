import type { Job } from '../../platform/jobs/job';
import { mailUnreadChat } from './chat/unread-mail';
import { forgetOldNotifications } from './forget';
import { remindOfHomework } from './homework';
import { mailWeeks } from './mail/weekly';
import { remindOfOverdueSummaries } from './summaries';
import { remindOfClasses } from './timetable/class-soon';

export const notificationJobs: readonly Job[] = [
  remindOfClasses,
  remindOfOverdueSummaries,
  remindOfHomework,
  mailUnreadChat,
  mailWeeks,
  forgetOldNotifications,
];
