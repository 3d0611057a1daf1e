declare module '../../platform/db/tables' {
  interface Tables {
    /** One row. */
    backupStatus: {
      id: string;
      /** The last good nightly backup. */
      madeAt: string | null;
      fileName: string | null;
      fileBytes: number | null;
      /** Null again once a backup succeeds. */
      failedAt: string | null;
      failure: string | null;
      /** A folder whose disk is low. Null again once there is room. */
      lowFolder: string | null;
      lowFreeBytes: number | null;
    };
  }
}

export {};
