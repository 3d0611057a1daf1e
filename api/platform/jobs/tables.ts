declare module '../db/tables' {
  interface Tables {
    jobTurns: { name: string; dueAt: string };
  }
}

export {};
