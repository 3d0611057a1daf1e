import { messageRoutes } from './message-routes';
import { reviewRoutes } from './review/routes';
import { roomRoutes } from './room-routes';
import { threadRoutes } from './thread-routes';

export const chatRoutes = [...roomRoutes, ...threadRoutes, ...messageRoutes, ...reviewRoutes];
