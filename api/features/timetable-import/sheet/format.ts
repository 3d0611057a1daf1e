import { msg } from '../../../../languages/server';
import type { ImportFormat } from '../../../platform/sheets/columns';
import { MAX_ROWS } from '../shapes';

const FIELDS = {
  name: {
    label: msg('Class'),
    headings:
      'classname class title lesson lessonname name course coursename event summary topic kurs cours clase',
  },
  subject: {
    label: msg('Subject'),
    headings: 'subject subjects subjectname fach matiere asignatura materia المادة',
  },
  batch: {
    label: msg('Batch'),
    headings:
      'batch batchname batchid group groupname cohort section yeargroup klasse gruppe groupe grupo المجموعة',
  },
  teacher: {
    label: msg('Teacher'),
    headings:
      'teacher teachername tutor tutorname instructor staff lehrer lehrkraft enseignant professeur profesor المعلم',
  },
  teacherEmail: {
    label: msg('Teacher’s email'),
    headings: 'teacheremail teachersemail teacheremailaddress tutoremail instructoremail staffemail',
  },
  teacherId: { label: msg('Teacher’s id'), headings: 'teacherid tutorid staffid instructorid teachercode' },
  students: {
    label: msg('Students'),
    headings:
      'students student studentname studentnames pupil pupils learner learners attendees schuler eleve alumno الطالب',
  },
  studentEmails: {
    label: msg('Students’ emails'),
    headings: 'studentemail studentemails studentsemail pupilemail',
  },
  studentIds: { label: msg('Students’ ids'), headings: 'studentid studentids pupilid' },
  weekday: {
    label: msg('Weekday'),
    headings: 'weekday weekdays day days dayofweek wochentag tag jour dia اليوم',
  },
  date: {
    label: msg('Date of the lesson'),
    headings: 'date lessondate classdate meetingdate datum fecha التاريخ',
  },
  start: {
    label: msg('Start time'),
    headings:
      'starttime time start starts startsat begin begins datetime timeslot beginn uhrzeit debut heure hora inicio الوقت',
  },
  end: { label: msg('End time'), headings: 'endtime end ends endsat finish finishtime ende fin' },
  minutes: {
    label: msg('Length'),
    headings:
      'minutes duration durationminutes durationmin durationmins length lengthminutes mins hours dauer duree duracion المدة',
  },
  from: {
    label: msg('First day'),
    headings: 'from firstday startdate fromdate firstdate termstart validfrom von desde',
  },
  until: {
    label: msg('Last day'),
    headings: 'until lastday enddate untildate lastdate termend to todate bis hasta',
  },
  weeks: { label: msg('Number of weeks'), headings: 'weeks numberofweeks' },
  timeZone: { label: msg('Time zone'), headings: 'timezone zone tz zeitzone' },
  link: { label: msg('Join link'), headings: 'joinlink link meetinglink zoomlink meetingurl joinurl url' },
  location: { label: msg('Location, for its link'), headings: 'location room where' },
  description: { label: msg('Description, for its link'), headings: 'description notes' },
  details: { label: msg('Joining details'), headings: 'details joiningdetails' },
  status: { label: msg('Status'), headings: 'status state' },
};

export type Field = keyof typeof FIELDS;

export const TIMETABLE_FORMAT: ImportFormat<Field> = {
  fields: FIELDS,
  maxRows: MAX_ROWS,
  lacks(has) {
    if (!has('start') && !has('from') && !has('date')) {
      return msg('No column says when a lesson starts. Head one “Start time”.');
    }
    if (!has('name') && !has('subject') && !has('batch') && !has('students')) {
      return msg('No column names the class. Head one “Class” or “Subject”.');
    }
    return undefined;
  },
};
