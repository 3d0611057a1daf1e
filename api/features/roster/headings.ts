/**
 * The headings that each field goes by in English, Spanish, French, German and Arabic, without their spaces.
 * Where a file has several for one field, the earlier in this list is preferred.
 */
export const HEADINGS = {
  email: `email emailaddress primaryemail studentemail studentemailaddress schoolemail workemail emailid mail
    mailid mailaddress emails emailadresse
    correo correoelectrónico direccióndecorreo direccióndecorreoelectrónico direccióndeemail correodelalumno
    correodelestudiante correoinstitucional
    courriel adresseemail adressemail adressecourriel adressedecourriel adresseélectronique adressedemessagerie
    courrierélectronique mél
    البريدالإلكتروني عنوانالبريدالإلكتروني بريدإلكتروني البريد الإيميل إيميل بريدالطالب`,
  username: `username loginid login userprincipalname nombredeusuario usuario nomdutilisateur benutzername
    اسمالمستخدم`,
  name: `fullname name names studentname studentsname nameofstudent nameofthestudent studentfullname teachername
    staffname displayname student pupil pupilname learnername childname childsname
    nombrecompleto nombreyapellidos nombresyapellidos nombreyapellido apellidosynombre apellidosynombres
    nombredelalumno nombredelestudiante nombre alumno estudiante
    nomcomplet nometprénom prénometnom nomprénom nomdelélève élève
    الاسمالكامل الاسم اسمالطالب اسمالطالبة اسمالمعلم`,
  givenName: `firstname firstnames givenname givennames forename forenames first studentfirstname legalfirstname
    legalforename vorname vornamen nombres nombredepila primernombre prénom prénoms الاسمالأول`,
  familyName: `lastname lastnames familyname familynames surname surnames last studentlastname studentsurname
    legallastname legalsurname nachname familienname apellidos apellido primerapellido apellidopaterno
    nomdefamille nom noms اسمالعائلة الاسمالأخير العائلة اللقب`,
  secondFamilyName: 'segundoapellido apellidomaterno apellido2',
  role: `role roles primaryrole mainrole rolename usertype userrole accounttype persontype rolle
    rol rolprincipal tipodeusuario rôleprincipal typedutilisateur الدور نوعالمستخدم`,
  externalId: `externalid sourcedid sisid sisuserid userid idnumber studentid studentnumber studentno
    admissionnumber admissionno employeeid staffid númerodeid matrícula matricule numérodidentification
    رقمالطالب الرقمالتعريفي id`,
  batch: 'batch batches batchname cohort cohorte الدفعة',
  phone: `phone phonenumber phoneno mobile mobilenumber mobileno mobilephone telephone tel contactnumber
    contactno whatsapp telefon teléfono móvil celular portable numérodetéléphone الهاتف رقمالهاتف الجوال
    رقمالجوال`,
  country: 'country countrycode land país pays الدولة البلد',
  timeZone: 'timezone zonahoraria fuseauhoraire zeitzone المنطقةالزمنية',
  status: 'studentstatus status',
  guardianName: `guardianname guardian guardiansname parentname parent parentsname parentguardian
    parentguardianname nombredeltutor tutorlegal nomduparent responsablelégal وليالأمر اسموليالأمر`,
  guardianEmail: `guardianemail guardiansemail guardianemailaddress parentemail parentsemail parentemailaddress
    parentguardianemail correodeltutor correoelectrónicodeltutor correodelospadres emailduparent
    courrielduparent emailduresponsable بريدوليالأمر البريدالإلكترونيلوليالأمر`,
  withdrawn: 'deleted suspended',
};
