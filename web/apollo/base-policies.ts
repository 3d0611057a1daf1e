import type { TypePolicies, TypePolicy } from '@apollo/client';
import { translateReason } from './reason-names';

/** Lists that each answer replaces whole. Unless told so, Apollo warns of lost data when one gets shorter. */
function wholeLists(...names: string[]): TypePolicy {
  return { fields: Object.fromEntries(names.map((name) => [name, { merge: false }])) };
}

export const BASE_POLICIES: TypePolicies = {
  // One of each, with no id: queries that ask for different fields add to the same record.
  Viewer: { keyFields: [] },
  School: { keyFields: [] },

  Reason: { fields: { text: translateReason } },

  Batch: wholeLists('classes', 'coordinators', 'enrolments', 'recentSummaries', 'students'),
  Class: wholeLists('meetings', 'periods', 'slots', 'subjects'),
  Holiday: wholeLists('batches'),
  Meeting: wholeLists('students', 'subjects', 'wards'),
  Subject: wholeLists('chapters'),
  Summary: wholeLists('attendance', 'chapters', 'history'),
  Thread: wholeLists('members'),
  User: wholeLists('guardians', 'wards'),
  WebhookDelivery: wholeLists('attempts'),
  Query: wholeLists(
    'availability',
    'bookedShares',
    'cancellations',
    'classCreatePreview',
    'classSearch',
    'classUpdatePreview',
    'clockChanges',
    'coordinators',
    'freeTeachers',
    'holidayStartedMeetings',
    'holidays',
    'leaveCoverOptions',
    'lookup',
    'meetings',
    'missingSummaries',
    'reasons',
    'reportChoices',
    'statedHours',
    'subjects',
    'summaryActivity',
    'teacherHours',
    'teachers',
    'wardOverviews',
    'webhooks',
  ),
};
