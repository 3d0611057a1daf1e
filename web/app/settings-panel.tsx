import { Button, Drawer, Radio, RadioGroup, Switch } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useRecoilState } from 'recoil';
import { LANGUAGES, type Language } from '../../languages/list';
import { chooseLanguage } from '../language/choice';
import { isRightToLeft, language } from '../language/current';
import { t } from '../language/t';
import { directionOf, settingsState } from '../ui/settings/settings';
import type { Settings } from '../ui/settings/stored-settings';

const WIDTH = 320;

function SettingsForm({ onSaved }: { onSaved: () => void }): ReactElement {
  const [saved, save] = useRecoilState(settingsState);
  const [draft, setDraft] = useState(saved);
  const change = (changes: Partial<Settings>): void => setDraft({ ...draft, ...changes });

  return (
    <div className="stack settings-form">
      <RadioGroup
        className="theme-choices"
        label={t('Theme')}
        selectedValue={draft.theme}
        onChange={(event) => change({ theme: event.currentTarget.value as Settings['theme'] })}
      >
        <Radio className="theme-choice theme-light" value="light" label={t('Light')} />
        <Radio className="theme-choice theme-dark" value="dark" label={t('Dark')} />
      </RadioGroup>
      <RadioGroup
        label={t('Language')}
        options={Object.entries(LANGUAGES).map(([value, { name }]) => ({ value, label: name }))}
        selectedValue={draft.language}
        onChange={(event) => change({ language: event.currentTarget.value as Language })}
      />
      <div>
        <Switch
          label={t('Right to left')}
          checked={directionOf(draft) === 'rtl'}
          disabled={isRightToLeft}
          onChange={(event) => change({ direction: event.target.checked ? 'rtl' : 'ltr' })}
        />
        <Switch
          label={t('Responsive font sizes')}
          checked={draft.responsiveFontSizes}
          onChange={(event) => change({ responsiveFontSizes: event.target.checked })}
        />
      </div>
      <Button
        intent="primary"
        text={t('Save Settings')}
        onClick={() => {
          save(draft);
          if (draft.language !== language) chooseLanguage(draft.language);
          onSaved();
        }}
      />
    </div>
  );
}

interface SettingsPanelProps {
  title: string;
  open: boolean;
  onClose: () => void;
}

export function SettingsPanel({ title, open, onClose }: SettingsPanelProps): ReactElement {
  return (
    <Drawer
      isOpen={open}
      title={title}
      position={document.dir === 'rtl' ? 'left' : 'right'}
      size={WIDTH}
      onClose={onClose}
    >
      <SettingsForm onSaved={onClose} />
    </Drawer>
  );
}
