declare module '../../platform/db/tables' {
  interface Tables {
    calendarFeeds: { userId: string; secretHash: string; createdAt: string };
  }
}

export {};
