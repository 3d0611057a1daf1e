export { handInHomework, returnHomework } from './actions';
export { forgetUnsentWork } from './files';
export { homeworkToDo } from './items';
export { publishHandIn, publishHomeworkOfMoved, publishHomeworkSetting } from './publish';
export { eraseWorkOf, refuseIfWorkIsLost } from './reactions';
export { homeworkRoutes } from './routes';
