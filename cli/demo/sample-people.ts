import type { Role } from '../../api/platform/access/roles';

// Sample data: every person here is invented.

export const SAMPLE_PASSWORD = 'sample-school';

const HOMES = {
  dubai: { timeZone: 'Asia/Dubai', country: 'AE' },
  riyadh: { timeZone: 'Asia/Riyadh', country: 'SA' },
  kochi: { timeZone: 'Asia/Kolkata', country: 'IN' },
  berlin: { timeZone: 'Europe/Berlin', country: 'DE' },
  london: { timeZone: 'Europe/London', country: 'GB' },
  newYork: { timeZone: 'America/New_York', country: 'US' },
};

export interface SamplePerson {
  name: string;
  role: Role;
  timeZone: string;
  country: string;
  /** A young student has no login, and is reached through this guardian. */
  guardianName?: string;
}

function person(name: string, role: Role, home: keyof typeof HOMES, guardianName?: string): SamplePerson {
  return { name, role, ...HOMES[home], guardianName };
}

/** Each key is also the person's address, at sample.example. */
export const SAMPLE_PEOPLE = {
  root: person('Rania Haddad', 'ROOT_ADMIN', 'dubai'),
  admin: person('Omar Siddiqui', 'ADMIN', 'dubai'),
  head: person('Helena Brandt', 'ACADEMIC_HEAD', 'berlin'),
  accountant: person('Anil Menon', 'ACCOUNTANT', 'kochi'),
  coordinator: person('Carmen Ortiz', 'COORDINATOR', 'dubai'),
  noor: person('Noor Al Amin', 'COORDINATOR', 'london'),
  superteacher: person('Sunita Rao', 'SUPER_TEACHER', 'kochi'),
  teacher: person('Tariq Mansour', 'TEACHER', 'dubai'),
  leila: person('Leila Farouk', 'TEACHER', 'riyadh'),
  jonas: person('Jonas Keller', 'TEACHER', 'berlin'),
  grace: person('Grace Whitfield', 'TEACHER', 'newYork'),
  guest: person('Gabriel Duarte', 'GUEST', 'london'),
  guardian: person('Nadia Khalil', 'GUARDIAN', 'dubai'),
  karim: person('Karim Khalil', 'GUARDIAN', 'london'),

  student: person('Sara Khalil', 'STUDENT', 'dubai'),
  yusuf: person('Yusuf Rahman', 'STUDENT', 'dubai'),
  maryam: person('Maryam Nasser', 'STUDENT', 'riyadh'),
  hamza: person('Hamza Qureshi', 'STUDENT', 'riyadh'),
  dana: person('Dana Aziz', 'STUDENT', 'dubai'),
  felix: person('Felix Neumann', 'STUDENT', 'berlin'),
  aarav: person('Aarav Nair', 'STUDENT', 'kochi'),
  diya: person('Diya Pillai', 'STUDENT', 'kochi'),
  rohan: person('Rohan Thomas', 'STUDENT', 'kochi'),
  meera: person('Meera Joseph', 'STUDENT', 'dubai'),
  kabir: person('Kabir Shah', 'STUDENT', 'kochi'),
  zoe: person('Zoé Lambert', 'STUDENT', 'berlin'),
  emil: person('Emil Sørensen', 'STUDENT', 'berlin'),
  isla: person('Isla Murray', 'STUDENT', 'london'),
  idris: person('Idris Khalil', 'STUDENT', 'london'),
  ethan: person('Ethan Park', 'STUDENT', 'newYork'),
  layla: person('Layla Hassan', 'STUDENT', 'newYork', 'Samir Hassan'),
  adam: person('Adam Saleh', 'STUDENT', 'london', 'Huda Saleh'),
  mina: person('Mina Yilmaz', 'STUDENT', 'berlin', 'Elif Yilmaz'),
};

export type PersonKey = keyof typeof SAMPLE_PEOPLE;

/** One for each role. */
export const PRINTED_LOGINS: readonly PersonKey[] = [
  'root',
  'admin',
  'head',
  'accountant',
  'coordinator',
  'superteacher',
  'teacher',
  'student',
  'guest',
  'guardian',
];

export function emailOf(key: string): string {
  return `${key}@sample.example`;
}
