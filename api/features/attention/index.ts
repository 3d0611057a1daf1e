export { refreshAttention } from './publish';
export { attentionRoutes } from './routes';
