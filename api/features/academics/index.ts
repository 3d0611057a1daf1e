export { createSubject } from './actions';
export { listSubjects, subjectsAmong, subjectsOfClass } from './queries';
export { academicRoutes } from './routes';
export { chapterShape, subjectShape, type Subject, type Syllabus } from './shapes';
