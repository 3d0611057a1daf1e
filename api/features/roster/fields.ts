import { msg } from '../../../languages/server';
import { GUARDIAN_FIELDS } from './guardian-fields';

/** The headings that each field goes by in English, Spanish, French, German and Arabic. */
export const FIELDS = {
  email: {
    label: msg('Email'),
    headings: `email emailaddress primaryemail studentemail studentemailaddress teacheremail schoolemail workemail emailid mail
      mailid mailaddress emails emailadresse
      correo correoelectrónico direccióndecorreo direccióndecorreoelectrónico direccióndeemail correodelalumno
      correodelestudiante correoinstitucional
      courriel adresseemail adressemail adressecourriel adressedecourriel adresseélectronique adressedemessagerie
      courrierélectronique mél
      البريدالإلكتروني عنوانالبريدالإلكتروني بريدإلكتروني البريد الإيميل إيميل بريدالطالب`,
  },
  username: {
    label: msg('Username'),
    headings: `username loginid login userprincipalname nombredeusuario usuario nomdutilisateur benutzername
      اسمالمستخدم`,
  },
  name: {
    label: msg('Name'),
    headings: `fullname name names studentname studentsname nameofstudent nameofthestudent studentfullname teachername
      staffname displayname student pupil pupilname learnername childname childsname
      nombrecompleto nombreyapellidos nombresyapellidos nombreyapellido apellidosynombre apellidosynombres
      nombredelalumno nombredelestudiante nombre alumno estudiante
      nomcomplet nometprénom prénometnom nomprénom nomdelélève élève
      الاسمالكامل الاسم اسمالطالب اسمالطالبة اسمالمعلم`,
  },
  givenName: {
    label: msg('First name'),
    headings: `firstname firstnames givenname givennames forename forenames first studentfirstname legalfirstname
      legalforename vorname vornamen nombres nombredepila primernombre prénom prénoms الاسمالأول`,
  },
  familyName: {
    label: msg('Last name'),
    headings: `lastname lastnames familyname familynames surname surnames last studentlastname studentsurname
      legallastname legalsurname nachname familienname apellidos apellido primerapellido apellidopaterno
      nomdefamille nom noms اسمالعائلة الاسمالأخير العائلة اللقب`,
  },
  secondFamilyName: { label: msg('Second last name'), headings: 'segundoapellido apellidomaterno apellido2' },
  role: {
    label: msg('Role'),
    headings: `role roles primaryrole mainrole rolename usertype userrole accounttype persontype rolle
      rol rolprincipal tipodeusuario rôleprincipal typedutilisateur الدور نوعالمستخدم`,
  },
  externalId: {
    label: msg('External id'),
    headings: `externalid sourcedid sisid sisuserid userid idnumber studentid studentnumber studentno
      admissionnumber admissionno teacherid employeeid staffid númerodeid matrícula matricule numérodidentification
      رقمالطالب الرقمالتعريفي id`,
  },
  batch: { label: msg('Batch'), headings: 'batch batches batchname cohort cohorte الدفعة' },
  phone: {
    label: msg('Phone'),
    headings: `phone phonenumber phoneno mobile mobilenumber mobileno mobilephone telephone tel contactnumber
      contactno whatsapp sms studentphone studentmobile
      telefon teléfono móvil celular portable numérodetéléphone الهاتف رقمالهاتف الجوال
      رقمالجوال`,
  },
  country: { label: msg('Country'), headings: 'country countrycode land país pays الدولة البلد' },
  timeZone: {
    label: msg('Time zone'),
    headings: 'timezone zonahoraria fuseauhoraire zeitzone المنطقةالزمنية',
  },
  status: { label: msg('Status'), headings: 'studentstatus status' },
  ...GUARDIAN_FIELDS,
  withdrawn: { label: msg('Deleted or suspended'), headings: 'deleted suspended' },
};

export type Field = keyof typeof FIELDS;
