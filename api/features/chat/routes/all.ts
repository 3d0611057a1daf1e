import { reviewRoutes } from '../review/routes';
import { messageRoutes } from './messages';
import { roomRoutes } from './rooms';
import { threadRoutes } from './threads';

export const chatRoutes = [...roomRoutes, ...threadRoutes, ...messageRoutes, ...reviewRoutes];
