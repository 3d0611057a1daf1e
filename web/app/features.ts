import type { Feature } from '../feature';
import { chat } from '../features/chat/feature';
import { reports } from '../features/reports/feature';
import { roster } from '../features/roster/feature';
import { summaries } from '../features/summaries/feature';
import { tokens } from '../features/tokens/feature';

// prettier-ignore
export const features: readonly Feature[] = [
  chat,
  reports,
  roster,
  summaries,
  tokens,
];
