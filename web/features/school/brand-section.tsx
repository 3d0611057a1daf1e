import { Button, FileInput, InputGroup } from '@blueprintjs/core';
import type { ChangeEvent, ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { upload } from '../../apollo/files';
import { rest } from '../../apollo/rest';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { Loaded } from '../../ui/feedback/loaded';
import { toast } from '../../ui/feedback/toast';
import { Field } from '../../ui/form/field';
import { Form } from '../../ui/form/form';
import { Logo } from '../../ui/layout/logo';
import { Section } from '../../ui/layout/page';
import { useBrandUpdateMutation } from './brand-section.generated';
import { useBrandQuery } from './brand.generated';
import './brand-section.css';

const LOGO_PATH = '/api/brand/logo';
const USUAL_ACCENT = '#3b5bdb';

export function BrandSection(): ReactElement {
  return (
    <Section
      title={t('Logo and colour')}
      description={t('Shown on the sign-in page, in the app, in mail and on the installed app.')}
    >
      <Loaded query={useBrandQuery()}>
        {({ brand }) => (
          <div className="stack">
            <LogoEditor hasLogo={brand.logoId !== null} />
            <AccentForm accent={brand.accent} />
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function LogoEditor({ hasLogo }: { hasLogo: boolean }): ReactElement {
  const refetch = useRefetch();

  async function choose({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const [file] = target.files ?? [];
    // So that a file that was refused can be mended and chosen again.
    target.value = '';
    if (!file) return;
    await upload(LOGO_PATH, file, { method: 'PUT' });
    refetch(['brand']);
    toast.success(t('Logo saved'));
  }

  async function remove(): Promise<void> {
    await rest('DELETE', LOGO_PATH);
    refetch(['brand']);
    toast.success(t('Logo removed'));
  }

  return (
    <div className="stack tight">
      <div className="row">
        <Logo size={48} />
        <FileInput
          hasSelection
          text={t('PNG, JPEG or WebP')}
          buttonText={t('Browse')}
          inputProps={{ accept: 'image/png,image/jpeg,image/webp', 'aria-label': t('Logo') }}
          onInputChange={choose}
        />
        {hasLogo && <Button text={t('Remove logo')} onClick={remove} />}
      </div>
      <span className="muted small">{t('A square one of 512 pixels or more makes the best icon.')}</span>
    </div>
  );
}

function AccentForm({ accent }: { accent: string | null }): ReactElement {
  const form = useForm({ values: { accent: accent ?? '' } });
  const [update] = useBrandUpdateMutation();

  async function save(variables: { accent: string }): Promise<void> {
    await update({ variables });
    toast.success(t('Colour saved'));
  }

  return (
    <Form form={form} onSubmit={save} submitLabel={t('Save colour')}>
      <Field
        control={form.control}
        name="accent"
        label={t('Accent colour')}
        help={t(
          'It is made lighter or darker where text would be hard to read. Leave it empty for the usual blue.',
        )}
      >
        {({ value, onChange, input: { ref, ...input } }) => (
          <div className="row">
            <input
              type="color"
              className="colour-picker"
              aria-label={t('Pick a colour')}
              value={/^#[\da-f]{6}$/i.test(value) ? value : (accent ?? USUAL_ACCENT)}
              onChange={({ target }) => onChange(target.value)}
            />
            <InputGroup
              {...input}
              inputRef={ref}
              dir="ltr"
              autoComplete="off"
              placeholder={USUAL_ACCENT}
              value={value}
              onValueChange={(text) => onChange(text)}
            />
          </div>
        )}
      </Field>
    </Form>
  );
}
