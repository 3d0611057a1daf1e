import { useRef, useState } from 'react';
import { t } from '../../../language/t';
import { useSaved } from '../use-saved';
import { useInvoicesIssueMutation } from './month-end.generated';

/** Few enough that the progress bar moves, and that no request nears its time limit. */
const DRAFTS_PER_REQUEST = 20;

export interface Draft {
  id: string;
  payerName: string;
}

export interface RefusedDraft extends Draft {
  refusal: string;
}

export interface Issuing {
  /** Only while issuing goes on. */
  progress: { done: number; total: number } | undefined;
  /** Of the last time. */
  refusals: readonly RefusedDraft[];
  issue: (drafts: readonly Draft[]) => Promise<void>;
  stop: () => void;
  forgetRefusals: () => void;
}

/** Issues drafts a few at a time. Stopped or cut short, it leaves the rest as drafts. */
export function useIssuing(): Issuing {
  const [progress, setProgress] = useState<Issuing['progress']>();
  const [refusals, setRefusals] = useState<RefusedDraft[]>([]);
  const isStopped = useRef(false);
  const [issueSome] = useInvoicesIssueMutation({ fetchPolicy: 'no-cache' });
  const saved = useSaved();

  async function refusedAmong(drafts: readonly Draft[]): Promise<RefusedDraft[]> {
    const { data } = await issueSome({ variables: { ids: drafts.map(({ id }) => id) } });
    return drafts.flatMap((draft) => {
      const refusal = data?.invoicesIssue.find(({ id }) => id === draft.id)?.refusal;
      return refusal ? [{ ...draft, refusal }] : [];
    });
  }

  async function issue(drafts: readonly Draft[]): Promise<void> {
    isStopped.current = false;
    const refused: RefusedDraft[] = [];
    let done = 0;
    try {
      while (done < drafts.length && !isStopped.current) {
        setProgress({ done, total: drafts.length });
        const some = drafts.slice(done, done + DRAFTS_PER_REQUEST);
        refused.push(...(await refusedAmong(some)));
        done += some.length;
      }
    } finally {
      setProgress(undefined);
      setRefusals(refused);
      if (done > refused.length) {
        saved(
          t('{count, plural, one {# invoice} other {# invoices}} issued', { count: done - refused.length }),
        );
      }
    }
  }

  return {
    progress,
    refusals,
    issue,
    stop() {
      isStopped.current = true;
    },
    forgetRefusals: () => setRefusals([]),
  };
}
