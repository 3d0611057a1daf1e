declare module '../../platform/actions/facts' {
  interface Facts {
    /** Some of these students gained or lost some of these guardians, or have another payer. */
    FamiliesChanged: { studentIds: readonly string[]; guardianIds: readonly string[] };
  }
}

export {};
