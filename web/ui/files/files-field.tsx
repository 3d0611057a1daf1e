import { Button } from '@blueprintjs/core';
import { CameraIcon } from '@blueprintjs/icons';
import { useEffect, useRef, type ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { atomFamily, useRecoilState } from 'recoil';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { Field, type ControlProps, type FieldProps } from '../form/field';
import { ChosenFiles } from './chosen-files';
import { dropTarget, FilePicker } from './file-picker';
import { useUploads } from './use-uploads';
import './files-field.css';

export interface UploadedFile {
  id: string;
  name: string;
}

/** By viewer and address, the uploads that have finished. They wait here while their form is closed. */
const arrivedFiles = atomFamily<UploadedFile[], string>({ key: 'arrivedFiles', default: [] });

interface Destination {
  /** Where each file is posted. */
  path: string;
  query: Record<string, string>;
}

/** Holds up to 10 uploaded files. Its form is not submitted while one is on its way or has failed. */
export function FilesField<Values extends FieldValues>({
  path,
  query,
  ...field
}: FieldProps<Values> & Destination): ReactElement {
  return (
    <Field<Values, UploadedFile[]> {...field}>
      {(binding) => <FilesInput {...binding} label={field.label} path={path} query={query} />}
    </Field>
  );
}

interface FilesInputProps extends Destination {
  label: string;
  value: UploadedFile[];
  onChange: (files: UploadedFile[]) => void;
  onProblem: (problem: string | undefined) => void;
  input: ControlProps;
}

function FilesInput({
  label,
  path,
  query,
  value,
  onChange,
  onProblem,
  input,
}: FilesInputProps): ReactElement {
  const address = `${useViewer().id} ${path}?${new URLSearchParams(query)}`;
  const [arrived, setArrived] = useRecoilState(arrivedFiles(address));
  const uploads = useUploads<UploadedFile>({
    path,
    query,
    attachedCount: value.length,
    onUploaded: ({ id, name }) => setArrived((files) => [...files, { id, name }]),
  });

  useEffect(() => {
    if (arrived.length === 0) return;
    // After this commit's effects, since a form that has just opened starts to listen for changes in one of them.
    const timer = setTimeout(() => {
      setArrived((files) => files.filter((file) => !arrived.includes(file)));
      onChange([...value, ...arrived]);
    });
    return () => clearTimeout(timer);
  }, [arrived, setArrived, value, onChange]);

  const isBusy = uploads.pending.length + arrived.length > 0;
  useEffect(() => {
    onProblem(isBusy ? t('A file is not uploaded yet. Wait for it, or remove it.') : undefined);
  }, [isBusy, onProblem]);

  return (
    <div
      ref={input.ref}
      id={input.id}
      className="stack tight"
      role="group"
      tabIndex={-1}
      aria-label={label}
      aria-describedby={input['aria-describedby']}
      {...dropTarget(uploads.add)}
    >
      <ChosenFiles
        uploaded={value}
        uploads={uploads}
        onRemove={(id) => onChange(value.filter((file) => file.id !== id))}
      />
      <div className="row">
        <CameraButton onTake={uploads.add} />
        <FilePicker text={t('Choose files')} onPick={uploads.add} />
      </div>
    </div>
  );
}

function CameraButton({ onTake }: { onTake: (photos: File[]) => void }): ReactElement {
  const camera = useRef<HTMLInputElement>(null);
  return (
    <span className="camera-button">
      <Button icon={<CameraIcon />} text={t('Take a photo')} onClick={() => camera.current?.click()} />
      <input
        ref={camera}
        type="file"
        accept="image/*"
        capture="environment"
        hidden
        onChange={({ target }) => {
          onTake([...(target.files ?? [])]);
          // A phone may give every photo the same name, which would not count as a change.
          target.value = '';
        }}
      />
    </span>
  );
}
