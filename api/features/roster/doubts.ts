import { msg, type Text } from '../../../languages/server';
import type { Role } from '../../platform/access/roles';
import { fold } from '../../platform/sheets/columns';
import { questionId, type Questions } from '../../platform/sheets/questions';
import { quote } from '../../platform/sheets/report';
import { ROLE_LABELS } from './role-labels';
import { meansGuardian, roleNamed } from './values';

// The words of a file that only the person can explain. Each has a cautious answer until they do.

const OFFERED_ROLES: Role[] = [
  'STUDENT',
  'GUARDIAN',
  'TEACHER',
  'SUPER_TEACHER',
  'COORDINATOR',
  'ACADEMIC_HEAD',
  'ACCOUNTANT',
];

/** Clever's kinds of contact that mean a guardian. */
const MAIN_CONTACTS = ['primary', 'secondary'];

export function roleMeantBy(word: string, questions: Questions): Role | undefined {
  const known = meansGuardian(word) ? 'GUARDIAN' : roleNamed(word);
  if (known) return known;
  const answer = questions.ask({
    id: questionId('role', fold(word)),
    text: msg('Which role is {word}?', { word: quote(word) }),
    options: [
      { value: 'none', label: msg('None: refuse these lines') },
      ...OFFERED_ROLES.map((role) => ({ value: role, label: ROLE_LABELS[role] })),
    ],
    assumed: 'none',
  });
  return OFFERED_ROLES.find((role) => role === answer);
}

/** A guardian sees a child's records, which an emergency contact or a doctor must not. */
export function countsAsGuardian(relationship: string, questions: Questions): boolean {
  if (meansGuardian(relationship) || MAIN_CONTACTS.includes(fold(relationship))) return true;
  const text = msg(
    "Are contacts who are marked {relationship} guardians, who may see the student's records?",
    { relationship: quote(relationship) },
  );
  return confirms(questions, questionId('contact', fold(relationship)), text);
}

export function confirmsStaffAsGuardian(name: string, email: string, questions: Questions): boolean {
  const text = msg('{name} ({email}) is a member of staff. Are they also the guardian whom the file names?', {
    name,
    email,
  });
  return confirms(questions, questionId('staff', email), text);
}

function confirms(questions: Questions, id: string, text: Text): boolean {
  const options = [
    { value: 'no', label: msg('No') },
    { value: 'yes', label: msg('Yes') },
  ];
  return questions.ask({ id, text, options, assumed: 'no' }) === 'yes';
}
