import type { Feature } from '../feature';

// prettier-ignore
export const features: readonly Feature[] = [
];
