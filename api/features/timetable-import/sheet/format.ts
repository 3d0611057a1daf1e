import type { ImportFormat } from '../../../platform/sheets/columns';
import { MAX_ROWS } from '../shapes';

const FIELDS = {
  name: {
    label: 'Class',
    headings:
      'classname class title lesson lessonname name course coursename event summary topic kurs cours clase',
  },
  subject: {
    label: 'Subject',
    headings: 'subject subjects subjectname fach matiere asignatura materia المادة',
  },
  batch: {
    label: 'Batch',
    headings:
      'batch batchname batchid group groupname cohort section yeargroup klasse gruppe groupe grupo المجموعة',
  },
  teacher: {
    label: 'Teacher',
    headings:
      'teacher teachername tutor tutorname instructor staff lehrer lehrkraft enseignant professeur profesor المعلم',
  },
  teacherEmail: {
    label: 'Teacher’s email',
    headings: 'teacheremail teachersemail teacheremailaddress tutoremail instructoremail staffemail',
  },
  teacherId: { label: 'Teacher’s id', headings: 'teacherid tutorid staffid instructorid teachercode' },
  students: {
    label: 'Students',
    headings:
      'students student studentname studentnames pupil pupils learner learners attendees schuler eleve alumno الطالب',
  },
  studentEmails: {
    label: 'Students’ emails',
    headings: 'studentemail studentemails studentsemail pupilemail',
  },
  studentIds: { label: 'Students’ ids', headings: 'studentid studentids pupilid' },
  weekday: { label: 'Weekday', headings: 'weekday weekdays day days dayofweek wochentag tag jour dia اليوم' },
  date: {
    label: 'Date of the lesson',
    headings: 'date lessondate classdate meetingdate datum fecha التاريخ',
  },
  start: {
    label: 'Start time',
    headings:
      'starttime time start starts startsat begin begins datetime timeslot beginn uhrzeit debut heure hora inicio الوقت',
  },
  end: { label: 'End time', headings: 'endtime end ends endsat finish finishtime ende fin' },
  minutes: {
    label: 'Length',
    headings:
      'minutes duration durationminutes durationmin durationmins length lengthminutes mins hours dauer duree duracion المدة',
  },
  from: {
    label: 'First day',
    headings: 'from firstday startdate fromdate firstdate termstart validfrom von desde',
  },
  until: {
    label: 'Last day',
    headings: 'until lastday enddate untildate lastdate termend to todate bis hasta',
  },
  weeks: { label: 'Number of weeks', headings: 'weeks numberofweeks' },
  timeZone: { label: 'Time zone', headings: 'timezone zone tz zeitzone' },
  link: { label: 'Join link', headings: 'joinlink link meetinglink zoomlink meetingurl joinurl url' },
  location: { label: 'Location, for its link', headings: 'location room where' },
  description: { label: 'Description, for its link', headings: 'description notes' },
  details: { label: 'Joining details', headings: 'details joiningdetails' },
  status: { label: 'Status', headings: 'status state' },
};

export type Field = keyof typeof FIELDS;

export const TIMETABLE_FORMAT: ImportFormat<Field> = {
  fields: FIELDS,
  maxRows: MAX_ROWS,
  lacks(has) {
    if (!has('start') && !has('from') && !has('date'))
      return 'No column says when a lesson starts. Head one “Start time”.';
    if (!has('name') && !has('subject') && !has('batch') && !has('students')) {
      return 'No column names the class. Head one “Class” or “Subject”.';
    }
    return undefined;
  },
};
