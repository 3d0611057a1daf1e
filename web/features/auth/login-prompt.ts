import { atom } from 'recoil';

/** Whether an ended login is being asked for again, or the person has answered "Not now". */
export const loginPromptState = atom<'none' | 'open' | 'putOff'>({ key: 'loginPrompt', default: 'none' });
