declare module '../db/tables' {
  interface Tables {
    rateCounts: { key: string; count: number; resetsAt: string };
  }
}

export {};
