import { messageRoutes } from './messages';
import { reviewRoutes } from '../review/routes';
import { roomRoutes } from './rooms';
import { threadRoutes } from './threads';

export const chatRoutes = [...roomRoutes, ...threadRoutes, ...messageRoutes, ...reviewRoutes];
