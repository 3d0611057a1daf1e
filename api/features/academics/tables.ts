import type { Generated } from 'kysely';

declare module '../../platform/db/tables' {
  interface Tables {
    subjects: { id: Generated<string>; name: string; level: string | null; archived: Generated<boolean> };
    chapters: {
      id: Generated<string>;
      subjectId: string;
      title: string;
      position: number;
      plannedMinutes: number | null;
      archived: Generated<boolean>;
    };
  }
}
