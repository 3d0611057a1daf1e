export { bookedShareShape, readBookedShares, type BookedShare } from './booked-share';
export { freeTimeRoutes } from './routes';
