import { Checkbox } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { t } from '../../language/t';
import {
  useNotificationSettingsUpdateMutation,
  type OwnNotificationSettingsFragment,
} from './settings-page.generated';
import './notifications.css';

type Choice = OwnNotificationSettingsFragment['choices'][number];

/** Each box is saved as it is ticked. */
function ChannelBox({ choice, channel }: { choice: Choice; channel: 'push' | 'mail' }): ReactElement | null {
  const [update] = useNotificationSettingsUpdateMutation();
  const isOn = choice[channel];
  if (isOn === null) return null;
  const { label } = choice;
  const isRequired = channel === 'mail' && choice.mailRequired;
  return (
    <Checkbox
      aria-label={channel === 'push' ? t('{label}, by push', { label }) : t('{label}, by mail', { label })}
      title={isRequired ? t('This mail cannot be turned off') : undefined}
      checked={isOn}
      disabled={isRequired}
      onChange={() =>
        update({ variables: { input: { choices: [{ kind: choice.kind, [channel]: !isOn }] } } })
      }
    />
  );
}

/** A plain table, since the kit's would turn each row into a card on a phone. */
export function ChoiceTable({ choices }: { choices: readonly Choice[] }): ReactElement {
  return (
    <table className="choice-table">
      <thead>
        <tr>
          <th scope="col">{t('Kind')}</th>
          <th scope="col">{t('Push')}</th>
          <th scope="col">{t('Mail')}</th>
        </tr>
      </thead>
      <tbody>
        {choices.map((choice) => (
          <tr key={choice.kind}>
            <th scope="row">{choice.label}</th>
            <td>
              <ChannelBox choice={choice} channel="push" />
            </td>
            <td>
              <ChannelBox choice={choice} channel="mail" />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
