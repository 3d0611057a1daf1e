import { useSyncExternalStore } from 'react';
import { upload } from '../../apollo/files';
import { watchForDiscard } from '../../apollo/unsent-work';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { toast } from '../feedback/toast';
import { UploadQueue, type Upload } from './upload-queue';

const MAX_MEGABYTES = 10;
const MAX_FILES = 10;

interface Options<Stored> {
  /** Where each file is posted. The file's `name` is added to the query. */
  path: string;
  query: Record<string, string>;
  /** How many files are there already, towards the limit of 10. */
  attachedCount: number;
  /** Gets the server's answer, even after the component has gone. */
  onUploaded: (stored: Stored) => void;
}

export interface Uploads {
  /** Waiting, on their way or failed. Submit nothing until it is empty, or their files would be left out. */
  pending: readonly Upload[];
  add: (files: readonly File[]) => void;
  retry: (id: number) => void;
  remove: (id: number) => void;
}

const queues = new Map<string, UploadQueue>();

/** The viewer's uploads to one address. They go on while its screen is closed, and show again when it opens. */
export function useUploads<Stored>({ path, query, attachedCount, onUploaded }: Options<Stored>): Uploads {
  const key = `${useViewer().id} ${path}?${new URLSearchParams(query)}`;
  const queue = queues.get(key) ?? new UploadQueue();
  queues.set(key, queue);
  const pending = useSyncExternalStore(queue.subscribe, queue.read);

  function start(file: File): void {
    const address = `${path}?${new URLSearchParams({ ...query, name: file.name })}`;
    const signedOut = watchForDiscard();
    queue.add(file.name, async (options) => {
      const stored = await upload<Stored>(address, file, { ...options, background: true });
      if (!signedOut()) onUploaded(stored);
    });
  }

  function add(files: readonly File[]): void {
    const fitting = files.filter(({ size }) => size <= MAX_MEGABYTES * 1024 * 1024);
    for (const { name } of files.filter((file) => !fitting.includes(file))) {
      toast.error(
        t('{name} is too large. A file may be up to {megabytes} MB.', { name, megabytes: MAX_MEGABYTES }),
      );
    }
    const room = Math.max(MAX_FILES - attachedCount - queue.read().length, 0);
    fitting.slice(0, room).forEach(start);
    if (fitting.length > room) {
      toast.error(
        t(
          'You can attach up to {most} files at a time, so {count, plural, one {# file was} other {# files were}} left out.',
          { most: MAX_FILES, count: fitting.length - room },
        ),
      );
    }
  }

  return { pending, add, retry: queue.retry, remove: queue.remove };
}
