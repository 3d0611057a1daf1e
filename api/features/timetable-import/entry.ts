import { translate, type Text } from '../../../languages/server';
import type { WallClock } from '../../platform/wall-clock';

// What a sheet and a calendar are both read into. Times are in milliseconds, and a wall time is counted as if it were UTC.

/** A person as a file names them. */
export interface Mention {
  name?: string;
  email?: string;
  id?: string;
  /** They made the event. */
  organises?: boolean;
}

/** The place of a lesson in a weekly pattern, wherever it has moved since. */
export interface Due {
  wallTime: number;
  start: number;
  minutes: number;
}

export interface LessonTime {
  start: number;
  minutes: number;
  cancelled: boolean;
  due?: Due;
}

/** What an entry may leave unsaid. */
export interface Setting {
  clock: WallClock;
  from: string;
  until: string;
}

/** One row or one event: a lesson, or a rule for many. */
export interface Entry {
  line: number;
  name: string;
  batch?: string;
  teacher?: Mention;
  students: Mention[];
  /** A calendar does not say who teaches: these are its organiser and those invited. */
  guests: Mention[];
  subjects: string[];
  joinLink?: string;
  details?: string;
  /** Without one, its batch's. */
  timeZone?: string;
  needsFirstDay?: boolean;
  needsLastDay?: boolean;
  times(setting: Setting): LessonTime[];
}

export interface AllDayEvent {
  line: number;
  name: string;
  days: { from: string; until: string }[];
}

export interface Timetable {
  entries: Entry[];
  allDayEvents: AllDayEvent[];
}

/** Refuses one line, and lets the rest of the file go on. */
export class LineFault extends Error {
  constructor(readonly text: Text) {
    super(translate(text, 'en'));
  }
}
