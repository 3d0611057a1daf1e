declare module '../../platform/actions/facts' {
  interface Facts {
    /** It was added, edited or deleted. */
    SubjectChanged: { subjectId: string };
    ChaptersChanged: { subjectId: string };
  }
}

export {};
