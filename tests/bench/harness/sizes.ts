import type { SchoolSize } from '../../support/bulk-school';

const USUAL_SCHOOL: SchoolSize = {
  teachers: 40,
  batches: 100,
  studentsPerBatch: 6,
  classesPerBatch: 8,
  pastWeeks: 48,
  messagesPerBatch: 1000,
};

const FULL = {
  rounds: 5,
  hall: 1000,
  steadyMessages: 30,
  burst: 200,
  rooms: 500,
  /** Every contender's CPU time falls over the first 3,000 messages, as V8 optimises its code. */
  roomWarmUps: 3,
  sends: { alone: 50, together: 500 },
  idle: 5000,
  reconnecting: 2000,
  requests: 300,
  idleMs: 15_000,
  screenRequests: 15,
  chatMessages: [10_000, 1_000_000],
  chatRequests: 101,
  rosterRows: 20_000,
  importedWeeks: 52,
  fileMegabytes: 512,
  limits: { students: 500, summaries: 200, weeks: 105, uploads: 20, uploadBytes: 10 * 1024 * 1024 },
  notifications: { group: 2000, sends: 1001, batches: 500, quietMs: 90_000 },
  listLengths: [10, 50],
  school: USUAL_SCHOOL,
};

/** Only shows that the benchmarks still run. */
const TINY: typeof FULL = {
  rounds: 1,
  hall: 10,
  steadyMessages: 2,
  burst: 5,
  rooms: 2,
  roomWarmUps: 1,
  sends: { alone: 2, together: 50 },
  idle: 20,
  reconnecting: 10,
  requests: 2,
  idleMs: 100,
  screenRequests: 1,
  chatMessages: [100, 200],
  chatRequests: 1,
  rosterRows: 20,
  importedWeeks: 2,
  fileMegabytes: 16,
  limits: { students: 3, summaries: 4, weeks: 2, uploads: 2, uploadBytes: 1000 },
  notifications: { group: 10, sends: 3, batches: 2, quietMs: 20_000 },
  listLengths: [5],
  school: { ...USUAL_SCHOOL, teachers: 2, batches: 2, pastWeeks: 5, messagesPerBatch: 60 },
};

export const SIZES = process.argv.includes('--tiny') ? TINY : FULL;
export const ROOM_SIZE = 10;
