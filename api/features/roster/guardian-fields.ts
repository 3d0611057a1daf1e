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

const LABELS: Record<Part, string> = {
  Name: 'name',
  GivenName: 'first name',
  FamilyName: 'last name',
  Email: 'email',
  Phone: 'phone',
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

function fieldsOf<Slot extends string>(
  slot: Slot,
  label: string,
  headings: (part: Part) => string,
): Record<`${Slot}${Part}`, FieldFormat> {
  const fields = (Object.keys(WORDS) as Part[]).map((part) => [
    slot + part,
    { label: `${label} ${LABELS[part]}`, headings: headings(part) },
  ]);
  return Object.fromEntries(fields) as Record<`${Slot}${Part}`, FieldFormat>;
}

const numbered = (part: Part): string =>
  `${headingsOf(ADULT, part)} ${ELSEWHERE[part] ?? ''}`.replace(/\S+/g, '$&2');

/** The adults on a student's row. A contact may be someone other than a guardian, and may have a row to themselves. */
export const GUARDIAN_SLOTS = ['guardian', 'secondGuardian', 'contact'] as const;

export const GUARDIAN_FIELDS = {
  ...fieldsOf('guardian', 'Guardian', (part) =>
    [headingsOf(FIRST, part), ELSEWHERE[part], MOTHER[part]].join(' '),
  ),
  ...fieldsOf('secondGuardian', 'Guardian 2', (part) =>
    [headingsOf(SECOND, part), numbered(part), FATHER[part]].join(' '),
  ),
  ...fieldsOf('contact', 'Contact', (part) => headingsOf(['contact'], part)),
  relationship: { label: "Contact's relationship", headings: 'contacttype contactrelationship' },
  relatives: {
    label: 'Ids of children or guardians',
    headings: 'agentsourcedids agents children childid childids childemail studentids parentof guardianof',
  },
};
