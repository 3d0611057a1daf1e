import { GUARDIAN_FIELDS } from './guardian-fields';

/** The headings that each field goes by in English, Spanish, French, German and Arabic. */
export const FIELDS = {
  email: {
    label: 'Email',
    headings: `email emailaddress primaryemail studentemail studentemailaddress teacheremail schoolemail workemail emailid mail
      mailid mailaddress emails emailadresse
      correo correoelectrónico direccióndecorreo direccióndecorreoelectrónico direccióndeemail correodelalumno
      correodelestudiante correoinstitucional
      courriel adresseemail adressemail adressecourriel adressedecourriel adresseélectronique adressedemessagerie
      courrierélectronique mél
      البريدالإلكتروني عنوانالبريدالإلكتروني بريدإلكتروني البريد الإيميل إيميل بريدالطالب`,
  },
  username: {
    label: 'Username',
    headings: `username loginid login userprincipalname nombredeusuario usuario nomdutilisateur benutzername
      اسمالمستخدم`,
  },
  name: {
    label: 'Name',
    headings: `fullname name names studentname studentsname nameofstudent nameofthestudent studentfullname teachername
      staffname displayname student pupil pupilname learnername childname childsname
      nombrecompleto nombreyapellidos nombresyapellidos nombreyapellido apellidosynombre apellidosynombres
      nombredelalumno nombredelestudiante nombre alumno estudiante
      nomcomplet nometprénom prénometnom nomprénom nomdelélève élève
      الاسمالكامل الاسم اسمالطالب اسمالطالبة اسمالمعلم`,
  },
  givenName: {
    label: 'First name',
    headings: `firstname firstnames givenname givennames forename forenames first studentfirstname legalfirstname
      legalforename vorname vornamen nombres nombredepila primernombre prénom prénoms الاسمالأول`,
  },
  familyName: {
    label: 'Last name',
    headings: `lastname lastnames familyname familynames surname surnames last studentlastname studentsurname
      legallastname legalsurname nachname familienname apellidos apellido primerapellido apellidopaterno
      nomdefamille nom noms اسمالعائلة الاسمالأخير العائلة اللقب`,
  },
  secondFamilyName: { label: 'Second last name', headings: 'segundoapellido apellidomaterno apellido2' },
  role: {
    label: 'Role',
    headings: `role roles primaryrole mainrole rolename usertype userrole accounttype persontype rolle
      rol rolprincipal tipodeusuario rôleprincipal typedutilisateur الدور نوعالمستخدم`,
  },
  externalId: {
    label: 'External id',
    headings: `externalid sourcedid sisid sisuserid userid idnumber studentid studentnumber studentno
      admissionnumber admissionno teacherid employeeid staffid númerodeid matrícula matricule numérodidentification
      رقمالطالب الرقمالتعريفي id`,
  },
  batch: { label: 'Batch', headings: 'batch batches batchname cohort cohorte الدفعة' },
  phone: {
    label: 'Phone',
    headings: `phone phonenumber phoneno mobile mobilenumber mobileno mobilephone telephone tel contactnumber
      contactno whatsapp sms studentphone studentmobile
      telefon teléfono móvil celular portable numérodetéléphone الهاتف رقمالهاتف الجوال
      رقمالجوال`,
  },
  country: { label: 'Country', headings: 'country countrycode land país pays الدولة البلد' },
  timeZone: { label: 'Time zone', headings: 'timezone zonahoraria fuseauhoraire zeitzone المنطقةالزمنية' },
  status: { label: 'Status', headings: 'studentstatus status' },
  ...GUARDIAN_FIELDS,
  withdrawn: { label: 'Deleted or suspended', headings: 'deleted suspended' },
};

export type Field = keyof typeof FIELDS;
