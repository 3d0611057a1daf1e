import type { LessonTime } from '../entry';
import type { Booking } from '../match/bookings';

export interface Lesson extends LessonTime {
  booking: Booking;
  /** In the class's zone. */
  day: string;
}

/** The lessons of one line. */
export interface Listing {
  line: number;
  name: string;
  booking: Booking;
  lessons: Lesson[];
}
