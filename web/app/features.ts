import type { Feature } from '../feature';
import { tokens } from '../features/tokens/feature';

// prettier-ignore
export const features: readonly Feature[] = [
  tokens,
];
