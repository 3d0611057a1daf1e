// Stands for @node-rs/argon2 in a school that runs in the test's own process. It is the same library at its lowest
// cost, because the tests add thousands of people. A `classwire` process hashes at the real cost.
import { createRequire } from 'node:module';

const argon2: typeof import('@node-rs/argon2') = createRequire(import.meta.url)('@node-rs/argon2');

export const hash = (password: string) => argon2.hash(password, { memoryCost: 8, timeCost: 1 });
export const { verify } = argon2;
