import { useEffect, useRef, useState } from 'react';
import { upload } from '../../apollo/files';
import { useRefetch } from '../../live/hooks';

export interface ReportedLine {
  line: number;
  outcome: 'created' | 'updated' | 'unchanged' | 'refused';
  name: string;
  email: string | null;
  message: string;
  warning: boolean;
  /** The earlier line for the same person. */
  sameAsLine?: number;
}

export interface ImportReport {
  rows: ReportedLine[];
  notes: string[];
  invited: number;
}

export interface ImportRequest {
  file: File;
  role: string;
  invite: boolean;
}

interface ImportState {
  request?: ImportRequest;
  /** While a request runs: the share of the file that has been sent. */
  progress?: { sent: number; storing: boolean };
  report?: ImportReport;
  stored?: boolean;
  error?: string;
}

interface Import extends ImportState {
  preview: (request: ImportRequest) => void;
  store: () => void;
  reset: () => void;
}

/** A preview, then the import of exactly what was previewed. */
export function useImport(): Import {
  const [state, setState] = useState<ImportState>({});
  const previewing = useRef<AbortController>();
  const refetch = useRefetch();
  useEffect(() => () => previewing.current?.abort(), []);

  async function run(request: ImportRequest, storing: boolean): Promise<void> {
    previewing.current?.abort();
    // An import is never called off: the server may already have stored it.
    previewing.current = storing ? undefined : new AbortController();
    const signal = previewing.current?.signal;
    const kept = { request, report: storing ? state.report : undefined };
    const onProgress = (sent: number): void => setState({ ...kept, progress: { sent, storing } });

    const { file, role, invite } = request;
    const query = new URLSearchParams({ dryRun: String(!storing), invite: String(invite), role });
    onProgress(0);
    try {
      const options = { background: true, signal, onProgress };
      const report = await upload<ImportReport>(`/api/users/import?${query.toString()}`, file, options);
      setState({ request, report, stored: storing });
      if (storing) refetch(['users', 'batches']);
    } catch (error) {
      if (!signal?.aborted) setState({ ...kept, error: (error as Error).message });
    }
  }

  return {
    ...state,
    preview: (request) => void run(request, false),
    store: () => state.request && void run(state.request, true),
    reset: () => setState({}),
  };
}
