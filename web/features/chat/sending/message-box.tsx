import { Button } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import {
  useLayoutEffect,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { formatNumber } from '../../../language/formats';
import { t } from '../../../language/t';
import './message-box.css';

const MAX_LENGTH = 4000;
const COUNTED_FROM = 3600;
/** Safari ends the composition before the Enter that ended it, and marks that key only by this code. */
const INPUT_METHOD_KEY_CODE = 229;

interface MessageBoxProps {
  inputRef: RefObject<HTMLTextAreaElement>;
  label: string;
  text: string;
  /** Whether there is something to submit, the length of the text aside. */
  ready: boolean;
  submit: { label: string; icon: ReactElement };
  onChange: (text: string) => void;
  onSubmit: () => void;
  onEscape: () => void;
  onPasteFiles?: (files: File[]) => void;
  /** Before the text, such as the button that attaches a file. */
  children?: ReactNode;
}

/**
 * The text of a new or an edited message. Enter submits it, and Shift+Enter breaks the line. A touch keyboard has no
 * Shift+Enter, so there Enter breaks the line, and the button or Ctrl+Enter submits.
 */
export function MessageBox(props: MessageBoxProps): ReactElement {
  const { inputRef, label, text, ready, submit, onChange, onSubmit, onEscape, onPasteFiles, children } =
    props;
  const length = [...text.trim()].length;
  const tooLong = length > MAX_LENGTH;
  const enterSubmits = !matchMedia('(pointer: coarse)').matches;

  useLayoutEffect(() => {
    const input = inputRef.current;
    if (!input) return;
    input.style.height = 'auto';
    input.style.height = `${input.scrollHeight}px`;
  }, [inputRef, text]);

  function trySubmit(): void {
    if (ready && !tooLong) onSubmit();
    inputRef.current?.focus();
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return;
    if (event.key === 'Escape') onEscape();
    if (event.key !== 'Enter' || event.shiftKey) return;
    if (!enterSubmits && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    trySubmit();
  }

  return (
    <>
      <div className="message-box">
        {children}
        <textarea
          ref={inputRef}
          rows={1}
          dir="auto"
          aria-label={label}
          aria-invalid={tooLong}
          placeholder={label}
          enterKeyHint={enterSubmits ? 'send' : 'enter'}
          value={text}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={handleKey}
          onPaste={({ clipboardData }) => {
            // Text copied from a document comes with a picture of itself.
            const files = [...clipboardData.files];
            if (files.length > 0 && !clipboardData.getData('text/plain')) onPasteFiles?.(files);
          }}
        />
        <Button
          intent="primary"
          aria-label={submit.label}
          icon={submit.icon}
          disabled={!ready || tooLong}
          onClick={trySubmit}
        />
      </div>
      {length >= COUNTED_FROM && (
        <div className={tooLong ? 'small chat-problem' : 'small muted'} role={tooLong ? 'alert' : undefined}>
          {t('{length} of at most {maxLength} characters', {
            length: formatNumber(length),
            maxLength: formatNumber(MAX_LENGTH),
          })}
        </div>
      )}
    </>
  );
}

interface ExtraProps {
  icon: ReactElement;
  removeLabel: string;
  onRemove: () => void;
  children: ReactNode;
}

/** A line above the box, for what goes with its text. */
export function BoxExtra({ icon, removeLabel, onRemove, children }: ExtraProps): ReactElement {
  return (
    <div className="message-box-extra small">
      {icon}
      <span className="truncate">{children}</span>
      <Button
        variant="minimal"
        size="small"
        aria-label={removeLabel}
        icon={<CrossIcon />}
        onClick={onRemove}
      />
    </div>
  );
}
