import { Button } from '@blueprintjs/core';
import { DocumentIcon, DownloadIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { download } from '../../apollo/files';
import { refreshLogin } from '../../apollo/send';
import { t } from '../../language/t';
import { Dialog } from '../dialogs/dialog';
import { classNames } from '../class-names';
import { formatSize } from '../format';
import './files.css';

interface StoredFile {
  id: string;
  name: string;
  size: number;
  isImage: boolean;
  url: string;
}

/** Pictures that open larger, and other files to download. */
export function FileList({ files }: { files: readonly StoredFile[] }): ReactElement | null {
  if (files.length === 0) return null;
  return (
    <ul className={classNames('file-list', files.length > 1 && 'several')}>
      {files.map((file) => (
        <li key={file.id}>
          <FileButton file={file} />
        </li>
      ))}
    </ul>
  );
}

function FileButton({ file }: { file: StoredFile }): ReactElement {
  const { name, size, isImage, url } = file;
  const [attempt, setAttempt] = useState<'first' | 'second' | 'failed'>('first');
  const [enlarged, setEnlarged] = useState(false);
  const save = (): Promise<void> => download(url, name);

  // An <img> cannot renew an access cookie that has run out, as every other request does.
  function retry(): void {
    if (attempt === 'second') return setAttempt('failed');
    refreshLogin().then(
      () => setAttempt('second'),
      () => setAttempt('failed'),
    );
  }

  if (!isImage || attempt === 'failed') {
    return (
      <button type="button" className="stored-file" title={t('Download {name}', { name })} onClick={save}>
        <DocumentIcon size={20} />
        <bdi className="truncate">{name}</bdi>
        <span className="muted small nowrap">{formatSize(size)}</span>
      </button>
    );
  }
  return (
    <>
      <button type="button" className="stored-picture" onClick={() => setEnlarged(true)}>
        <img key={attempt} src={url} alt={name} onError={retry} />
      </button>
      {enlarged && (
        <Dialog
          title={name}
          maxWidth="large"
          footer={
            <Button
              icon={<DownloadIcon />}
              text={t('Download ({size})', { size: formatSize(size) })}
              onClick={save}
            />
          }
          onClose={() => setEnlarged(false)}
        >
          <img className="stored-picture-large" src={url} alt={name} />
        </Dialog>
      )}
    </>
  );
}
