import { Spinner, Toast } from '@blueprintjs/core';
import { ErrorIcon, TickCircleIcon } from '@blueprintjs/icons';
import type { ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { atom, useRecoilValue } from 'recoil';
import { Subject } from 'rxjs';
import { t } from '../../language/t';
import './toast.css';

const MOST_AT_ONCE = 20;
/** Zero stays until it is dismissed. */
const DURATION_MS = { blank: 4000, error: 4000, custom: 4000, success: 2000, loading: 0 };

type Kind = keyof typeof DURATION_MS;

const ICONS: Partial<Record<Kind, ReactElement>> = {
  success: <TickCircleIcon />,
  error: <ErrorIcon />,
  loading: <Spinner size={16} aria-label={t('Working')} />,
};

interface Shown {
  id: number;
  kind: Kind;
  message: ReactNode;
}

const changes = new Subject<(toasts: Shown[]) => Shown[]>();
let lastId = 0;

const toastsState = atom<Shown[]>({
  key: 'toasts',
  default: [],
  // Recoil would freeze a custom toast's React elements.
  dangerouslyAllowMutability: true,
  effects: [
    ({ setSelf }) => {
      const subscription = changes.subscribe((change) => setSelf((toasts) => change(toasts as Shown[])));
      return () => subscription.unsubscribe();
    },
  ],
});

function dismiss(id: number): void {
  changes.next((toasts) => toasts.filter((one) => one.id !== id));
}

export function dismissToasts(): void {
  changes.next(() => []);
}

function show(kind: Kind, message: ReactNode): () => void {
  const id = ++lastId;
  changes.next((toasts) => {
    // An outage fails several requests at once, and saying so once is enough.
    const others = toasts.filter((one) => kind !== 'error' || one.message !== message);
    return [...others, { id, kind, message }].slice(-MOST_AT_ONCE);
  });
  return () => dismiss(id);
}

/** Each returns a function that dismisses it. Failed requests raise their own. */
export const toast = {
  blank: (message: string) => show('blank', message),
  success: (message: string) => show('success', message),
  error: (message: string) => show('error', message),
  loading: (message: string) => show('loading', message),
  custom: (content: ReactNode) => show('custom', content),
} satisfies Record<Kind, unknown>;

export function Toasts(): ReactElement {
  const toasts = useRecoilValue(toastsState);
  return createPortal(
    <div className="toasts" role="region" aria-label={t('Notifications')}>
      {toasts.map(({ id, kind, message }) => (
        <Toast
          key={id}
          className={`toast-${kind}`}
          icon={ICONS[kind]}
          message={message}
          timeout={DURATION_MS[kind]}
          onDismiss={() => dismiss(id)}
        />
      ))}
    </div>,
    document.body,
  );
}
