import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect, useRef, useState } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { fromEvent } from 'rxjs';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { SummaryDocument, type FullSummaryFragment } from '../summary.generated';
import { openBackup } from './backup';
import { DraftSaver, type DraftServer, type DraftState } from './draft-saver';
import { FIELD_NAMES, type Part } from './fields';
import { SummarySaveDraftDocument, SummarySubmitDocument } from './form.generated';
import { toInput, type SummaryValues } from './values';

interface Draft {
  form: UseFormReturn<SummaryValues>;
  saver: DraftSaver;
  state: DraftState;
  /** The parts that the latest merge took from elsewhere. */
  taken: Part[];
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
  const [taken, setTaken] = useState(saver.taken.value);
  const form = useForm({ defaultValues: saver.initialValues });

  useEffect(() => {
    const subscriptions = saver.state.subscribe(setState);
    subscriptions.add(saver.taken.subscribe(setTaken));
    subscriptions.add(saver.replacements.subscribe((values) => form.reset(values)));
    // Further saves of a draft send no event, so look for them when the writer comes back to this window.
    subscriptions.add(fromEvent(window, 'focus').subscribe(() => saver.refresh()));
    subscriptions.add(
      form.subscribe({
        formState: { values: true },
        callback: ({ values, type }) => type === 'change' && saver.change(structuredClone(values)),
      }),
    );
    subscriptions.add(saver.start());
    return () => subscriptions.unsubscribe();
  }, [form, saver]);

  useEffect(() => saver.refresh(summary.version), [saver, summary.version]);

  useEffect(() => {
    if (state.kind !== 'failed') return;
    const refused = FIELD_NAMES.filter((name) => name in state.failure.fields);
    for (const name of refused) form.setError(name, { type: 'server', message: state.failure.fields[name] });
    return () => form.clearErrors(refused);
  }, [form, state]);

  return { form, saver, state, taken };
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
