import { atom } from 'recoil';

/** Whether a login that is over is being asked for again, or the person has answered "Not now". */
export const loginPromptState = atom<'none' | 'open' | 'putOff'>({ key: 'loginPrompt', default: 'none' });

/** Why the login was ended before its time, if it was. Nothing behind the sign-in is shown while this is set. */
export const loginEndedState = atom<string | undefined>({ key: 'loginEnded', default: undefined });
