export { revokeTokens, revokeTokensOfNonStaff } from './actions';
export { authenticate } from './authenticate';
export { tokenRoutes } from './routes';
