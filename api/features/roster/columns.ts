/** The headings that each field goes by, folded, and the most telling first. */
const HEADINGS = {
  email: `email emailaddress primaryemail studentemail studentemailaddress schoolemail workemail emailid mail
    mailid mailaddress emails emailadresse correo correoelectronico courriel`,
  username: 'username loginid login userprincipalname',
  name: `fullname name studentname nameofstudent nameofthestudent studentfullname teachername staffname
    displayname student pupil pupilname learnername nombrecompleto nombre`,
  givenName: 'firstname givenname givennames forename first studentfirstname vorname prenom',
  familyName: `lastname familyname surname last studentlastname nachname familienname apellidos apellido
    nomdefamille nom`,
  role: 'role roles usertype userrole rolle rol',
  externalId: `externalid sourcedid sisid sisuserid userid idnumber studentid studentnumber studentno
    admissionnumber admissionno employeeid staffid id`,
  batch: 'batch batches batchname cohort',
  phone: `phone phonenumber phoneno mobile mobilenumber mobileno mobilephone telephone tel contactnumber
    contactno whatsapp telefon telefono`,
  country: 'country countrycode land pais',
  timeZone: 'timezone',
  status: 'studentstatus status',
  guardianName: 'guardianname guardian guardiansname parentname parent parentsname parentguardian',
  guardianEmail: `guardianemail guardiansemail guardianemailaddress parentemail parentsemail parentemailaddress
    parentguardianemail`,
  withdrawn: 'deleted suspended',
};

export type Field = keyof typeof HEADINGS;

/** Where each field stands in a row. Of a field's several columns, the first that is filled in counts. */
export type Columns = Partial<Record<Field, number[]>>;

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([field, headings]) =>
    headings.split(/\s+/).map((heading, rank) => [heading, { field: field as Field, rank }] as const),
  ),
);

const LONGEST_HEADING = 100;

/** Without case, accents, spacing and punctuation: "E-mail Address" and "email_address" are alike. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{Letter}\p{Number}]/gu, '');
}

function lookUp(heading: string): { field: Field; rank: number } | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  // Google adds remarks such as "[Required]", and Moodle numbers its cohorts.
  const remark = /[[(]\s*(required|optional|read only|upload only)\s*[\])]/gi;
  return KNOWN.get(fold(heading.replace(remark, '')).replace(/\d+$/, ''));
}

export function countKnownHeadings(cells: readonly string[]): number {
  return new Set(cells.flatMap((cell) => lookUp(cell)?.field ?? [])).size;
}

export function columnsOf(header: readonly string[]): Columns {
  const found = header.flatMap((heading, index) => {
    const known = lookUp(heading);
    return known ? { ...known, index } : [];
  });
  const columns: Columns = {};
  for (const { field, index } of found.sort((one, other) => one.rank - other.rank)) {
    (columns[field] ??= []).push(index);
  }
  return columns;
}
