declare module '../../platform/actions/facts' {
  interface Facts {
    /** It was added, edited or deleted. */
    SubjectChanged: { subjectIds: readonly string[] };
    ChaptersChanged: { subjectIds: readonly string[] };
  }
}

export {};
