import { useEffect, useState } from 'react';
import { NEAR_THE_END_PX } from './use-follow-end';
import type { SeqRange } from './use-history';

/** The messages that are in view. The list also draws some above and below, which do not count. */
function measure(scroller: HTMLElement): SeqRange | undefined {
  const frame = scroller.getBoundingClientRect();
  const seqs = [...scroller.querySelectorAll<HTMLElement>('[data-seq]')]
    .filter((row) => {
      const { top, bottom } = row.getBoundingClientRect();
      // A long message counts once its end is in view.
      return bottom > frame.top && top < frame.bottom && bottom < frame.bottom + NEAR_THE_END_PX;
    })
    .map((row) => Number(row.dataset.seq));
  return seqs.length > 0 ? { from: Math.min(...seqs), to: Math.max(...seqs) } : undefined;
}

/** Follows which of a list's `data-seq` rows are in view. */
export function useShownSeqs(scroller: HTMLElement | undefined): SeqRange | undefined {
  const [shown, setShown] = useState<SeqRange>();

  useEffect(() => {
    if (!scroller) return;
    let frame = 0;
    const measureSoon = (): void => {
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        const now = measure(scroller);
        setShown((before) => (!now || (now.from === before?.from && now.to === before.to) ? before : now));
      });
    };
    const resizes = new ResizeObserver(measureSoon);
    const redraws = new MutationObserver(measureSoon);
    resizes.observe(scroller);
    redraws.observe(scroller, { subtree: true, childList: true, attributeFilter: ['style'] });
    scroller.addEventListener('scroll', measureSoon, { passive: true });
    return () => {
      cancelAnimationFrame(frame);
      resizes.disconnect();
      redraws.disconnect();
      scroller.removeEventListener('scroll', measureSoon);
    };
  }, [scroller]);

  return shown;
}
