import { useEffect } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useBatchGroupOpenMutation, useDirectThreadOpenMutation } from './threads.generated';

/** Follows `/chat?person=ID` and `/chat?batch=ID`, by which any page can link to a thread that may not exist yet. */
export function useThreadLink(): void {
  const [params] = useSearchParams();
  const personId = params.get('person');
  const batchId = params.get('batch');
  const navigate = useNavigate();
  const [openDirect] = useDirectThreadOpenMutation();
  const [openBatchGroup] = useBatchGroupOpenMutation();

  useEffect(() => {
    const opening =
      (personId && openDirect({ variables: { personId } }).then(({ data }) => data?.directThreadOpen)) ||
      (batchId && openBatchGroup({ variables: { batchId } }).then(({ data }) => data?.batchGroupOpen));
    if (!opening) return;

    let wanted = true;
    void opening
      // The error dialog has said why.
      .catch(() => undefined)
      .then((thread) =>
        wanted ? navigate(thread ? `/chat/${thread.id}` : '/chat', { replace: true }) : undefined,
      );
    return () => {
      wanted = false;
    };
  }, [personId, batchId, navigate, openDirect, openBatchGroup]);
}
