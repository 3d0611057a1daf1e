import type { Generated } from 'kysely';

declare module '../../platform/db/tables' {
  interface Tables {
    /** Their names, for as long as entries may refer to them. */
    deletedPeople: { id: string; name: string; deletedAt: string };
    auditEntries: {
      id: Generated<number>;
      userId: string | null;
      /** The record that was acted on. */
      targetId: string | null;
      /** Who was linked to that student as a guardian, or unlinked. */
      guardianId: string | null;
      description: string;
      ip: string;
      method: string;
      route: string;
      status: number;
      createdAt: string;
    };
  }
}
