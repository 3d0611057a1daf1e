import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { LANGUAGE_CODES, LANGUAGES } from '../../../languages/list';
import { chooseLanguage } from '../../language/choice';
import { language } from '../../language/current';
import { t } from '../../language/t';

/** Each language is named in itself, so that someone who cannot read the page still finds theirs. */
export function LanguageChoice(): ReactElement {
  return (
    <div className="row" role="group" aria-label={t('Language')}>
      {LANGUAGE_CODES.map((code) => (
        <Button
          key={code}
          lang={code}
          variant="minimal"
          size="small"
          text={LANGUAGES[code].name}
          active={code === language}
          aria-pressed={code === language}
          onClick={() => chooseLanguage(code)}
        />
      ))}
    </div>
  );
}
