import { Button } from '@blueprintjs/core';
import {
  createContext,
  useId,
  useRef,
  useState,
  type FormEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useFormState, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { RequestError, showInPlace } from '../../apollo/request-error';
import { Submission } from '../../apollo/retry-keys';
import { t } from '../../language/t';
import { Dialog, type DialogProps } from '../dialogs/dialog';
import { Notice } from '../feedback/notice';
import { useKeptEdits } from './use-kept-edits';
import './form.css';

/** The names of the fields on screen: the ones that can show an error. */
export const FieldNamesContext = createContext(new Set<string>());

interface FormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** Let a failed request reject: field errors go to their fields, and any other to the error dialog. */
  onSubmit: (values: Values) => Promise<unknown> | void;
  /** Leave it out to place a `SubmitButton` yourself. */
  submitLabel?: string;
  /** Other buttons, beside the submit button. */
  actions?: ReactNode;
  id?: string;
  children?: ReactNode;
}

/** `input.slots.0.time` belongs to the field of that name, or else to `slots.0`, or else to `slots`. */
function fieldFor(path: string, names: ReadonlySet<string>): string | undefined {
  const parts = path.replace(/^input\./, '').split('.');
  const candidates = parts.map((_, index) => parts.slice(0, parts.length - index).join('.'));
  return candidates.find((name) => names.has(name));
}

export function Form<Values extends FieldValues>(props: FormProps<Values>): ReactElement {
  const { form, onSubmit, submitLabel, actions, id, children } = props;
  const [names] = useState(() => new Set<string>());
  const [problems, setProblems] = useState<string[]>([]);
  const submitting = useRef(false);
  const [submission] = useState(() => new Submission());
  const markSaved = useKeptEdits(form);

  function showFailure(error: unknown): void {
    if (!(error instanceof RequestError)) throw error;
    const fields = Object.entries(error.fields);
    if (fields.length === 0) return setProblems(error.shownInPlace ? [error.message] : []);

    showInPlace(error);
    const unplaced = new Set<string>();
    // Backwards, so that the focus ends on the first.
    for (const [path, message] of fields.reverse()) {
      const name = fieldFor(path, names);
      if (name) form.setError(name as Path<Values>, { type: 'server', message }, { shouldFocus: true });
      else unplaced.add(message);
    }
    setProblems([...unplaced]);
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    // React bubbles a dialog's submit to the form that opened it.
    event.stopPropagation();
    if (submitting.current) return;
    submitting.current = true;
    setProblems([]);
    try {
      await form.handleSubmit(async (values) => {
        try {
          await submission.run(() => onSubmit(values));
          markSaved(values);
        } catch (error) {
          showFailure(error);
        }
      })();
    } finally {
      submitting.current = false;
    }
  }

  return (
    <form id={id} className="form" noValidate onSubmit={submit}>
      <FieldNamesContext.Provider value={names}>{children}</FieldNamesContext.Provider>
      {problems.length > 0 && (
        <div ref={(element) => element?.scrollIntoView({ block: 'nearest' })}>
          <Notice tone="danger">{problems.join(' ')}</Notice>
        </div>
      )}
      {submitLabel && (
        <div className="row form-actions">
          <SubmitButton form={form} text={submitLabel} />
          {actions}
        </div>
      )}
    </form>
  );
}

interface SubmitButtonProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  text: string;
  danger?: boolean;
  /** The `id` of its form, where the button lies outside it. */
  formId?: string;
}

export function SubmitButton<Values extends FieldValues>(props: SubmitButtonProps<Values>): ReactElement {
  const { form, text, danger, formId } = props;
  const { isSubmitting } = useFormState({ control: form.control });
  return (
    <Button
      type="submit"
      form={formId}
      intent={danger ? 'danger' : 'primary'}
      text={text}
      aria-busy={isSubmitting}
    />
  );
}

interface FormDialogProps<Values extends FieldValues>
  extends Omit<FormProps<Values>, 'id'>, Pick<DialogProps, 'onClose' | 'maxWidth'> {
  title: string;
  submitLabel: string;
  cancelLabel?: string;
  danger?: boolean;
}

/** A form in a dialog, which closes once `onSubmit` has succeeded. */
export function FormDialog<Values extends FieldValues>(props: FormDialogProps<Values>): ReactElement {
  const {
    form,
    onSubmit,
    submitLabel,
    cancelLabel = t('Cancel'),
    danger,
    actions,
    children,
    ...dialog
  } = props;
  const formId = useId();

  async function submitAndClose(values: Values): Promise<void> {
    await onSubmit(values);
    dialog.onClose();
  }

  return (
    <Dialog
      {...dialog}
      ignoreOutsideClick
      footer={
        <>
          {actions}
          <Button text={cancelLabel} onClick={dialog.onClose} />
          <SubmitButton form={form} formId={formId} text={submitLabel} danger={danger} />
        </>
      }
    >
      <Form id={formId} form={form} onSubmit={submitAndClose}>
        {children}
      </Form>
    </Dialog>
  );
}
