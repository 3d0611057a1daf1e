import { atomFamily, useRecoilState, type AtomEffect } from 'recoil';
import { useViewer } from '../../apollo/viewer';
import type { UploadedFile } from '../../ui/files/files-field';

export interface Answer {
  text: string;
  files: UploadedFile[];
}

export interface UnsentAnswer {
  answer: Answer | undefined;
  keep: (answer: Answer) => void;
  discard: () => void;
}

function read(key: string): Answer | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as Answer | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function keptInBrowser(key: string): AtomEffect<Answer | undefined> {
  return ({ setSelf, onSet }) => {
    // Signing out erases the key, and says so with this event.
    const follow = (event: StorageEvent): void => void (event.key === key && setSelf(read(key)));
    setSelf(read(key));
    window.addEventListener('storage', follow);
    onSet((answer) => {
      try {
        if (answer) localStorage.setItem(key, JSON.stringify(answer));
        else localStorage.removeItem(key);
      } catch {
        // Storage is full or forbidden, so the answer lasts as long as the tab.
      }
    });
    return () => window.removeEventListener('storage', follow);
  };
}

const answers = atomFamily<Answer | undefined, string>({
  key: 'unsentAnswers',
  default: undefined,
  effects: (key) => [keptInBrowser(key)],
});

/** What is typed but not handed in. A phone may close the page while its camera is open, so the browser keeps it. */
export function useUnsentAnswer(itemId: string): UnsentAnswer {
  const [answer, setAnswer] = useRecoilState(answers(`unsent-homework:${useViewer().id}:${itemId}`));
  return { answer, keep: setAnswer, discard: () => setAnswer(undefined) };
}
