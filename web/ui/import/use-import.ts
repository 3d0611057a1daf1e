import { useEffect, useRef, useState } from 'react';
import { upload } from '../../apollo/files';
import { useStableCallback } from '../hooks/use-stable-callback';
import type { Corrections, ImportReport } from './report';

/** A large import may outlast the usual minute. */
const TIMEOUT_MS = 300_000;

interface Outcome<Report> {
  /** While a request runs: the share of the file that has been sent. */
  progress?: { sent: number; storing: boolean };
  /** The last one for this file, which stays on screen while the next is fetched. */
  report?: Report;
  stored?: boolean;
  error?: { message: string; storing: boolean };
}

interface Import<Report> extends Outcome<Report> {
  file?: File;
  corrections: Corrections;
  choose: (file: File | undefined) => void;
  correct: (corrections: Corrections) => void;
  store: () => void;
}

function searchOf(
  query: Record<string, string>,
  { columns = {}, answers = {}, ...place }: Corrections,
): string {
  const listOf = (pairs: Record<string, string>): string =>
    Object.entries(pairs)
      .map((pair) => pair.join(':'))
      .join(',');
  const all = { ...query, ...place, columns: listOf(columns), answers: listOf(answers) };
  return new URLSearchParams(Object.entries(all).filter(([, value]) => value)).toString();
}

/** Without the column of reasons that a file of refused lines has gained. */
function headingsOf({ reading }: ImportReport): string {
  const named = reading?.columns.filter(({ heading }) => heading && heading !== 'Problem') ?? [];
  return named.map(({ number, heading }) => `${number} ${heading}`).join('\n');
}

/** A preview whenever the file or a choice changes, then the import of exactly what was previewed. */
export function useImport<Report extends ImportReport>(
  path: string,
  query: Record<string, string>,
  onStored: () => void,
): Import<Report> {
  const [file, setFile] = useState<File>();
  const [corrections, correct] = useState<Corrections>({});
  const [outcome, setOutcome] = useState<Outcome<Report>>({});
  const previewing = useRef<AbortController>();
  const lastCorrected = useRef<{ headings: string; columns: Corrections['columns'] }>();
  const search = searchOf(query, corrections);

  const run = useStableCallback(async (storing: boolean): Promise<void> => {
    if (!file) return;
    // An import is never called off: the server may already have stored it.
    previewing.current = storing ? undefined : new AbortController();
    const signal = previewing.current?.signal;
    const onProgress = (sent: number): void =>
      setOutcome(({ report }) => ({ report, progress: { sent, storing } }));

    onProgress(0);
    try {
      const address = `${path}?dryRun=${String(!storing)}&guided=true&${search}`;
      const options = { background: true, signal, onProgress, timeoutMs: TIMEOUT_MS };
      const report = await upload<Report>(address, file, options);
      setOutcome({ report, stored: storing });
      if (storing) onStored();
      else recallColumns(headingsOf(report));
    } catch (error) {
      if (signal?.aborted) return;
      setOutcome(({ report }) => ({ report, error: { message: (error as Error).message, storing } }));
    }
  });

  /** A file that comes back corrected has the same headings, which the person need not explain twice. */
  function recallColumns(headings: string): void {
    const last = lastCorrected.current;
    if (corrections.columns) lastCorrected.current = { headings, columns: corrections.columns };
    else if (headings && last?.headings === headings) correct({ ...corrections, columns: last.columns });
  }

  useEffect(() => {
    run(false);
    return () => previewing.current?.abort();
  }, [file, search, run]);

  function choose(chosen: File | undefined): void {
    setFile(chosen);
    correct({});
    setOutcome({});
  }

  return { ...outcome, file, corrections, choose, correct, store: () => run(true) };
}
