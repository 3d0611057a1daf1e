export { COUNTRIES, isCountry } from './countries';
export { choiceShape } from './lists';
export { REASONS, findReason, reasonName, partyShape, reasonShape, type Reason } from './reasons';
export { lookupRoutes } from './routes';
export {
  AWAITING_DECISION,
  MISSING,
  SUMMARY_STATUSES,
  WRITABLE,
  type SummaryStatus,
} from './summary-statuses';
