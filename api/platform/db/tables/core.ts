import type { Generated, JSONColumnType } from 'kysely';
import type { Role } from '../../access/roles';
import type { Stream } from '../../events/protocol';

export interface CoreTables {
  school: {
    id: Generated<boolean>;
    name: string;
    timeZone: string;
    registrationOpen: boolean;
    coordinatorsMayApprove: boolean;
    studentDirectChat: boolean;
    lockedThrough: string | null;
  };
  users: {
    id: Generated<string>;
    name: string;
    /** Trimmed and in lower case. */
    email: string | null;
    emailProven: Generated<boolean>;
    selfRegistered: Generated<boolean>;
    passwordHash: string | null;
    /** The role of whoever else may know it. */
    passwordKnownTo: 'COORDINATOR' | 'ADMIN' | null;
    /** Highest first. */
    roles: Role[];
    timeZone: string;
    country: string | null;
    phone: string | null;
    externalId: string | null;
    active: Generated<boolean>;
    studentStatus: 'TRIAL' | 'ACTIVE' | 'PAUSED' | 'COMPLETED' | 'LEFT' | null;
    guardianName: string | null;
    guardianEmail: string | null;
    avatarId: string | null;
    lastActivity: string | null;
    firstSignInAt: string | null;
    anonymisedAt: string | null;
    createdAt: string;
  };
  avatars: { id: Generated<string>; userId: string; contentType: string; bytes: Uint8Array };
  logins: { id: Generated<string>; userId: string; refreshHash: string; expiresAt: string };
  accessKeys: { hash: string; loginId: string; expiresAt: string };
  apiTokens: {
    id: Generated<string>;
    userId: string;
    name: string;
    secretHash: string;
    readOnly: boolean;
    expiresAt: string | null;
    lastUsedAt: string | null;
    createdAt: string;
  };
  calendarFeeds: { userId: string; secretHash: string; createdAt: string };
  secretLinks: {
    hash: string;
    purpose: string;
    userId: string | null;
    /** The address that using the link proves. Null for a link that was handed over, not mailed. */
    sentTo: string | null;
    expiresAt: string;
  };
  rateCounts: { key: string; count: number; resetsAt: string };
  jobTurns: { name: string; dueAt: string };
  auditEntries: {
    id: Generated<number>;
    userId: string | null;
    /** The record that was acted on. */
    targetId: string | null;
    description: string;
    ip: string;
    method: string;
    route: string;
    status: number;
    createdAt: string;
  };
  mails: {
    id: Generated<string>;
    userId: string;
    address: string;
    subject: string;
    body: string;
    /** Kept apart from the body, so that it is never shown and can be erased once sent. */
    secretLink: string | null;
    status: Generated<'QUEUED' | 'SENT' | 'PRINTED' | 'FAILED' | 'HELD'>;
    /** Why the last attempt failed. */
    failure: string | null;
    attempts: Generated<number>;
    nextAttemptAt: string;
    createdAt: string;
  };
  eventCounter: { id: Generated<boolean>; epoch: string; position: number; prunedThrough: number };
  audiences: { id: Generated<string>; userIds: string[]; retiredAt: string | null };
  events: {
    position: number;
    stream: Stream | 'access';
    type: string;
    payload: JSONColumnType<Record<string, unknown>>;
    userIds: string[] | null;
    audienceId: string | null;
    subjectId: string | null;
    createdAt: string;
  };
}
