import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect, useRef, useState } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { SummaryDocument, type FullSummaryFragment } from '../summary.generated';
import { openBackup } from './backup';
import { DraftSaver, type DraftServer, type DraftState } from './draft-saver';
import { SummarySaveDraftDocument, SummarySubmitDocument } from './form.generated';
import { toInput, type SummaryValues } from './values';

interface Draft {
  form: UseFormReturn<SummaryValues>;
  saver: DraftSaver;
  state: DraftState;
}

export function useDraft(summary: FullSummaryFragment): Draft {
  const client = useApolloClient();
  const viewer = useViewer();
  const latest = useRef(summary);
  useEffect(() => {
    latest.current = summary;
  });

  const [saver] = useState(
    () => new DraftSaver(summary, draftServer(client, latest), openBackup(viewer.id, summary.id)),
  );
  const [state, setState] = useState(saver.state.value);
  const form = useForm({ defaultValues: saver.initialValues });

  useEffect(() => {
    const states = saver.state.subscribe(setState);
    const stopWatching = form.subscribe({
      formState: { values: true },
      callback: ({ values, type }) => type === 'change' && saver.change(structuredClone(values)),
    });
    const stopSaving = saver.start();
    return () => {
      states.unsubscribe();
      stopWatching();
      stopSaving();
    };
  }, [form, saver]);

  return { form, saver, state };
}

function draftServer(client: ApolloClient, summary: { current: FullSummaryFragment }): DraftServer {
  const { id } = summary.current;
  return {
    save: (version, values) =>
      client.mutate({
        mutation: SummarySaveDraftDocument,
        variables: { id, version, input: toInput(values, summary.current) },
        context: BACKGROUND,
      }),
    submit: (version, values) =>
      client.mutate({
        mutation: SummarySubmitDocument,
        variables: {
          id,
          version,
          input: { ...toInput(values, summary.current), minutes: values.minutes ?? 0 },
        },
      }),
    async reload() {
      const { data } = await client.query({
        query: SummaryDocument,
        variables: { id },
        fetchPolicy: 'network-only',
        context: { ...BACKGROUND, queryDeduplication: false },
      });
      return data?.summary;
    },
  };
}
