import { z } from 'zod';
import { msg } from '../../../languages/server';
import { spendRate } from '../../platform/access/rates';
import { route } from '../../platform/http/route';
import { readLanguages } from '../../platform/mail/wording';
import { MINUTE } from '../../platform/time';
import { createFeed, revokeFeeds } from './actions';
import { writeCalendar } from './icalendar';
import { listFeedHolidays, listFeedMeetings, readFeedOwner, readFeedState } from './queries';

const FETCH_RATE = {
  limit: 30,
  windowMs: MINUTE,
  message: msg('A calendar feed may be fetched 30 times a minute.'),
};

const feedStateShape = z.object({ createdAt: z.string().nullable() });

export const feedRoutes = [
  route({
    method: 'get',
    path: '/api/feeds/own',
    summary: 'Read whether one has a calendar feed',
    permission: 'TIMETABLE_SEE',
    output: feedStateShape,
    handle: ({ db, actor }) => readFeedState(db, actor),
  }),
  route({
    method: 'post',
    path: '/api/feeds/own',
    summary: 'Make a calendar feed address',
    permission: 'TIMETABLE_SEE',
    // The address would outlive the token that made it.
    loginOnly: true,
    output: z.object({ url: z.string() }),
    handle: ({ actor, write }) => write((tx) => createFeed(tx, actor)),
  }),
  route({
    method: 'delete',
    path: '/api/feeds/own',
    summary: 'Revoke a calendar feed address',
    permission: 'TIMETABLE_SEE',
    output: feedStateShape,
    handle: async ({ actor, write }) => {
      await write((tx) => revokeFeeds(tx, { userIds: [actor.id] }));
      return { createdAt: null };
    },
  }),
  route({
    method: 'get',
    path: '/api/feeds/{secret}/calendar.ics',
    summary: 'Read a calendar feed',
    permission: 'public',
    params: z.object({ secret: z.string() }),
    output: 'file',
    handle: async ({ db, now, params, services }) => {
      const owner = await readFeedOwner(db, params.secret);
      await spendRate(db, now, { key: `feed:${owner.id}`, ...FETCH_RATE });
      const meetings = await listFeedMeetings(db, owner, now);
      const holidays = await listFeedHolidays(db, owner, now, meetings);
      const languageOf = await readLanguages(db, [owner.id]);
      const feed = { name: owner.school.name, language: languageOf(owner.id), now, meetings, holidays };
      return { contentType: 'text/calendar; charset=utf-8', body: writeCalendar(services.settings, feed) };
    },
  }),
];
