interface HandInFact {
  handInId: string;
  summaryId: string;
  meetingId: string;
  studentId: string;
  actorId: string;
}

declare module '../../platform/actions/facts' {
  interface Facts {
    /** A student or their guardian handed work in, or `replaced` what was there. */
    HomeworkHandedIn: HandInFact & { replaced: boolean };
    /** A teacher returned a hand-in, or `corrected` the feedback or mark of one that was returned before. */
    HomeworkReturned: HandInFact & { corrected: boolean };
  }
}

export {};
