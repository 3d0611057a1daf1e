import { msg } from '../../../languages/server';
import type { FieldFormat } from '../../platform/sheets/columns';

const WORDS = {
  Name: 'name fullname',
  GivenName: 'firstname givenname forename',
  FamilyName: 'lastname familyname surname',
  Email: 'email emailaddress emailid mail',
  Phone:
    'mobile mobilenumber mobileno mobilephone cell cellphone phone phonenumber phoneno telephone tel contactnumber whatsapp',
};
type Part = keyof typeof WORDS;

const LABELS = {
  guardian: {
    Name: msg('Guardian name'),
    GivenName: msg('Guardian first name'),
    FamilyName: msg('Guardian last name'),
    Email: msg('Guardian email'),
    Phone: msg('Guardian phone'),
  },
  secondGuardian: {
    Name: msg('Guardian 2 name'),
    GivenName: msg('Guardian 2 first name'),
    FamilyName: msg('Guardian 2 last name'),
    Email: msg('Guardian 2 email'),
    Phone: msg('Guardian 2 phone'),
  },
  contact: {
    Name: msg('Contact name'),
    GivenName: msg('Contact first name'),
    FamilyName: msg('Contact last name'),
    Email: msg('Contact email'),
    Phone: msg('Contact phone'),
  },
};

const ADULT = ['guardian', 'guardians', 'parent', 'parents', 'parentguardian', 'carer'];

const FIRST = [
  ...ADULT,
  ...ADULT.map((adult) => `${adult}1`),
  'primaryguardian',
  'primaryparent',
  'mother',
  'mothers',
];
const SECOND = [
  ...ADULT.flatMap((adult) => [`${adult}2`, `second${adult}`, `secondary${adult}`]),
  'father',
  'fathers',
];

/** In Spanish, French, German and Arabic. With a 2 after it, each names the second guardian. */
const ELSEWHERE: Partial<Record<Part, string>> = {
  Name: `guardian parent parentguardian nombredeltutor tutorlegal nomduparent responsablelégal nomduresponsable
    erziehungsberechtigter elternteil وليالأمر اسموليالأمر`,
  Email: `correodeltutor correoelectrónicodeltutor correodelospadres emailduparent courrielduparent
    emailduresponsable emaileltern elternemail بريدوليالأمر البريدالإلكترونيلوليالأمر`,
  Phone: `teléfonodeltutor móvildeltutor téléphoneduparent téléphoneduresponsable telefoneltern هاتفوليالأمر
    جوالوليالأمر رقموليالأمر`,
};
const MOTHER: typeof ELSEWHERE = {
  Name: 'mother madre nombredelamadre mère nomdelamère mutter اسمالأم',
  Email: 'correodelamadre emaildelamère emailmutter بريدالأم',
  Phone: 'teléfonodelamadre téléphonedelamère telefonmutter هاتفالأم',
};
const FATHER: typeof ELSEWHERE = {
  Name: 'father padre nombredelpadre père nomdupère vater',
  Email: 'correodelpadre emaildupère emailvater بريدالأب',
  Phone: 'teléfonodelpadre téléphonedupère telefonvater هاتفالأب',
};

/** Such as "Parent email", "Parent mobile" and "Guardian email". */
function headingsOf(adults: string[], part: Part): string {
  return adults.flatMap((adult) => WORDS[part].split(' ').map((word) => adult + word)).join(' ');
}

function fieldsOf<Slot extends keyof typeof LABELS>(
  slot: Slot,
  headings: (part: Part) => string,
): Record<`${Slot}${Part}`, FieldFormat> {
  const fields = (Object.keys(WORDS) as Part[]).map((part) => [
    slot + part,
    { label: LABELS[slot][part], headings: headings(part) },
  ]);
  return Object.fromEntries(fields) as Record<`${Slot}${Part}`, FieldFormat>;
}

const numbered = (part: Part): string =>
  `${headingsOf(ADULT, part)} ${ELSEWHERE[part] ?? ''}`.replace(/\S+/g, '$&2');

/** The adults on a student's row. A contact may be someone other than a guardian, and may have a row to themselves. */
export const GUARDIAN_SLOTS = ['guardian', 'secondGuardian', 'contact'] as const;

export const GUARDIAN_FIELDS = {
  ...fieldsOf('guardian', (part) => [headingsOf(FIRST, part), ELSEWHERE[part], MOTHER[part]].join(' ')),
  ...fieldsOf('secondGuardian', (part) => [headingsOf(SECOND, part), numbered(part), FATHER[part]].join(' ')),
  ...fieldsOf('contact', (part) => headingsOf(['contact'], part)),
  relationship: { label: msg("Contact's relationship"), headings: 'contacttype contactrelationship' },
  relatives: {
    label: msg('Ids of children or guardians'),
    headings: 'agentsourcedids agents children childid childids childemail studentids parentof guardianof',
  },
};
