import type { Generated } from 'kysely';
import type { Language } from '../../../languages/list';
import type { Role } from '../../platform/access/roles';

declare module '../../platform/db/tables' {
  interface Tables {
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
      /** A Guest because their last ward was unlinked, and so not waiting to be admitted. */
      formerGuardian: Generated<boolean>;
      timeZone: string;
      language: Language | null;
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
    avatars: { id: string; userId: string; contentType: string; size: number };
  }
}
