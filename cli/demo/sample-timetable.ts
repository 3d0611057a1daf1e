import type { Slot } from '../../api/features/classes';
import type { PersonKey } from './sample-people';

// Sample data: an invented syllabus and timetable.

export const SAMPLE_SUBJECTS = {
  Mathematics: [
    'Fractions and decimals',
    'Ratio and proportion',
    'Linear equations',
    'Straight-line graphs',
    'Angles and polygons',
    'Area and volume',
    'Probability',
    'Averages and spread',
  ],
  Physics: ['Speed and acceleration', 'Forces', 'Energy and work', 'Pressure', 'Waves', 'Electric circuits'],
  Biology: ['Cells', 'Digestion', 'Photosynthesis', 'Breathing and blood', 'Inheritance', 'Ecosystems'],
  English: [
    'Reading for meaning',
    'Descriptive writing',
    'Poetry',
    'Persuasive essays',
    'Debate',
    'Short stories',
  ],
  Arabic: ['The alphabet', 'Short vowels', 'Greetings', 'Family words', 'Numbers', 'First sentences'],
};

type SubjectName = keyof typeof SAMPLE_SUBJECTS;

export interface SampleClass {
  subject: SubjectName;
  teacher: PersonKey;
  weekdays: Slot['weekday'][];
  time: string;
  minutes: number;
}

export interface SampleBatch {
  name: string;
  timeZone: string;
  coordinator: PersonKey;
  students: PersonKey[];
  classes: SampleClass[];
}

/** No teacher's slots overlap, whichever zones are on summer time. */
export const SAMPLE_BATCHES: readonly SampleBatch[] = [
  {
    name: 'Grade 8 Gulf',
    timeZone: 'Asia/Dubai',
    coordinator: 'coordinator',
    students: ['student', 'yusuf', 'maryam', 'hamza', 'dana', 'felix'],
    classes: [
      {
        subject: 'Mathematics',
        teacher: 'teacher',
        weekdays: ['MONDAY', 'WEDNESDAY', 'FRIDAY'],
        time: '17:00',
        minutes: 60,
      },
      {
        subject: 'Physics',
        teacher: 'superteacher',
        weekdays: ['TUESDAY', 'SATURDAY'],
        time: '17:00',
        minutes: 60,
      },
      { subject: 'English', teacher: 'grace', weekdays: ['THURSDAY', 'SUNDAY'], time: '18:30', minutes: 45 },
    ],
  },
  {
    name: 'Grade 9 India',
    timeZone: 'Asia/Kolkata',
    coordinator: 'coordinator',
    students: ['aarav', 'diya', 'rohan', 'meera', 'kabir'],
    classes: [
      {
        subject: 'Mathematics',
        teacher: 'teacher',
        weekdays: ['TUESDAY', 'THURSDAY', 'SATURDAY'],
        time: '16:30',
        minutes: 60,
      },
      {
        subject: 'Biology',
        teacher: 'superteacher',
        weekdays: ['MONDAY', 'FRIDAY'],
        time: '17:00',
        minutes: 60,
      },
      { subject: 'Physics', teacher: 'jonas', weekdays: ['WEDNESDAY', 'SUNDAY'], time: '16:00', minutes: 90 },
    ],
  },
  {
    name: 'Grade 8 Europe',
    timeZone: 'Europe/Berlin',
    coordinator: 'noor',
    students: ['zoe', 'emil', 'isla', 'idris'],
    classes: [
      {
        subject: 'Mathematics',
        teacher: 'jonas',
        weekdays: ['MONDAY', 'THURSDAY'],
        time: '16:00',
        minutes: 60,
      },
      { subject: 'English', teacher: 'grace', weekdays: ['TUESDAY', 'FRIDAY'], time: '16:30', minutes: 45 },
    ],
  },
  {
    name: 'Arabic for juniors',
    timeZone: 'Europe/London',
    coordinator: 'coordinator',
    students: ['layla', 'adam', 'mina'],
    classes: [
      {
        subject: 'Arabic',
        teacher: 'leila',
        weekdays: ['WEDNESDAY', 'SATURDAY'],
        time: '15:00',
        minutes: 30,
      },
    ],
  },
  {
    name: 'Ethan Park, tutoring',
    timeZone: 'America/New_York',
    coordinator: 'noor',
    students: ['ethan'],
    classes: [{ subject: 'Physics', teacher: 'teacher', weekdays: ['SUNDAY'], time: '10:00', minutes: 60 }],
  },
];
