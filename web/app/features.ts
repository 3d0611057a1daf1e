import type { Feature } from '../feature';
import { chat } from '../features/chat/feature';
import { tokens } from '../features/tokens/feature';

// prettier-ignore
export const features: readonly Feature[] = [
  chat,
  tokens,
];
