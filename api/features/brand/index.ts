export { setLogo, updateBrand } from './actions';
export { prepareLogo } from './pictures';
export { brandRoutes } from './routes';
