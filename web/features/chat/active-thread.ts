import { atom } from 'recoil';

/** The id of the thread that is open in this tab. */
export const activeThreadState = atom<string | undefined>({ key: 'activeThread', default: undefined });
