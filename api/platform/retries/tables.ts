declare module '../db/tables' {
  interface Tables {
    keyedWrites: {
      userId: string;
      keyHash: string;
      requestHash: string;
      /** As JSON. Null where it may not be kept. */
      answer: string | null;
      expiresAt: string;
    };
  }
}

export {};
