import { useState, type ReactElement } from 'react';
import { useForm, useWatch, type Control } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import type { Role, StudentStatus } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { toast } from '../../ui/feedback/toast';
import { changedValues } from '../../ui/form/changed-values';
import { SelectField, TextField } from '../../ui/form/fields';
import { FormDialog } from '../../ui/form/form';
import { SearchSelectField, TimeZoneField } from '../../ui/form/search-fields';
import { useUserCreateMutation, useUserUpdateMutation, type AccountFragment } from './account.generated';
import { STUDENT_STATUSES, useCountries } from './choices';
import { LastDayField } from './last-day-field';
import { RolesField } from './roles-field';
import { useRefetchPeople } from './use-refetch-people';

const FIRST_SIGN_IN = [
  { value: 'invite', label: t('Mail an invitation') },
  { value: 'password', label: t('Set a password now') },
  { value: 'later', label: t('Invite later') },
];

interface Values {
  name: string;
  email: string;
  roles: Role[];
  timeZone: string;
  country: string;
  phone: string;
  externalId: string;
  studentStatus: StudentStatus;
  guardianName: string;
  guardianEmail: string;
  lastDay?: string;
  firstSignIn?: string;
  password?: string;
}

function valuesOf(user: Partial<AccountFragment> & { timeZone: string }): Values {
  return {
    name: user.name ?? '',
    email: user.email ?? '',
    roles: [...(user.roles ?? [])],
    timeZone: user.timeZone,
    country: user.country ?? '',
    phone: user.phone ?? '',
    externalId: user.externalId ?? '',
    studentStatus: user.studentStatus ?? 'ACTIVE',
    guardianName: user.guardianName ?? '',
    guardianEmail: user.guardianEmail ?? '',
  };
}

function PersonFields({
  control,
  emailLock,
  rolesHelp,
  asksLastDay,
}: {
  control: Control<Values>;
  emailLock?: string;
  rolesHelp?: string;
  asksLastDay?: boolean;
}): ReactElement {
  const isStudent = useWatch({ control, name: 'roles' }).includes('STUDENT');
  const countries = useCountries();

  return (
    <>
      <div className="field-row">
        <TextField control={control} name="name" label={t('Name')} required autoFocus />
        <TextField
          control={control}
          name="email"
          label={t('Email')}
          type="email"
          disabled={emailLock !== undefined}
          help={emailLock ?? t('A young student may have none, and then no login.')}
        />
      </div>
      <RolesField control={control} name="roles" label={t('Roles')} required help={rolesHelp} />
      {isStudent && (
        <div className="field-row">
          <SelectField
            control={control}
            name="studentStatus"
            label={t('Student status')}
            options={STUDENT_STATUSES}
          />
          <TextField control={control} name="guardianName" label={t('Guardian’s name')} />
          <TextField
            control={control}
            name="guardianEmail"
            label={t('Guardian’s email')}
            type="email"
            help={t('Links whoever has it as the first guardian.')}
          />
        </div>
      )}
      {isStudent && asksLastDay && <LastDayField control={control} name="lastDay" />}
      <div className="field-row">
        <TimeZoneField control={control} name="timeZone" label={t('Time zone')} required />
        <SearchSelectField control={control} name="country" label={t('Country')} options={countries} />
      </div>
      <div className="field-row">
        <TextField control={control} name="phone" label={t('Phone')} type="tel" />
        <TextField
          control={control}
          name="externalId"
          label={t('External id')}
          placeholder={t('Their id in another system')}
        />
      </div>
    </>
  );
}

export function AddPersonDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { timeZone } = useViewer().school;
  const form = useForm<Values>({
    defaultValues: { ...valuesOf({ timeZone }), firstSignIn: 'invite', password: '' },
  });
  const { control } = form;
  const [email, way] = useWatch({ control, name: ['email', 'firstSignIn'] });
  const hasLogin = email.trim() !== '';
  const setsPassword = hasLogin && way === 'password';
  const [create] = useUserCreateMutation();
  const refetchPeople = useRefetchPeople();
  const navigate = useNavigate();

  async function submit({ firstSignIn, password, ...person }: Values): Promise<void> {
    const input = { ...person, invite: firstSignIn === 'invite', password: setsPassword ? password : null };
    const { data } = await create({ variables: { input } });
    refetchPeople();
    toast.success(t('Person added'));
    if (data) await navigate(`/people/${data.userCreate.id}`);
  }

  return (
    <FormDialog
      title={t('Add person')}
      submitLabel={t('Add')}
      maxWidth="large"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <PersonFields control={control} />
      {hasLogin && (
        <div className="field-row">
          <SelectField
            control={control}
            name="firstSignIn"
            label={t('First sign-in')}
            options={FIRST_SIGN_IN}
          />
          {setsPassword && (
            <TextField
              control={control}
              name="password"
              label={t('Password')}
              type="password"
              autoComplete="new-password"
              help={t('At least 10 characters.')}
              required
            />
          )}
        </div>
      )}
    </FormDialog>
  );
}

const PROMOTION_CAUTION = t(
  'Becoming staff or an admin clears a password that someone else may know. They are then mailed an invitation.',
);
const PASSWORD_CLEARED = t('Saved. Their password is cleared, so they need the invitation to sign in again.');

export function EditPersonDialog({
  user,
  onClose,
}: {
  user: AccountFragment;
  onClose: () => void;
}): ReactElement {
  const viewer = useViewer();
  const [opened] = useState(() => valuesOf(user));
  const form = useForm({ defaultValues: opened });
  const [update] = useUserUpdateMutation();
  const refetchPeople = useRefetchPeople();
  const mayLosePassword = user.hasPassword && user.id !== viewer.id && viewer.can('SCHOOL_ADMINISTER');

  const status = useWatch({ control: form.control, name: 'studentStatus' });
  const isLeaving = status === 'LEFT' && opened.studentStatus !== 'LEFT';

  async function submit({ lastDay, ...values }: Values): Promise<void> {
    const input = { ...changedValues(opened, values), ...(isLeaving && lastDay && { lastDay }) };
    const { data } = await update({ variables: { id: user.id, input } });
    refetchPeople();
    const lostPassword = user.hasPassword && data?.userUpdate.hasPassword === false;
    if (lostPassword && data.userUpdate.email) toast.blank(PASSWORD_CLEARED);
    else toast.success(t('Changes saved'));
  }

  function emailLock(): string | undefined {
    if (user.id === viewer.id) return t('Change your own address on your profile.');
    return viewer.can('SCHOOL_ADMINISTER') ? undefined : t('Only an admin can change it.');
  }

  return (
    <FormDialog
      title={t('Edit {user}', { user: user.name })}
      submitLabel={t('Save')}
      maxWidth="large"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <PersonFields
        control={form.control}
        emailLock={emailLock()}
        asksLastDay={isLeaving}
        rolesHelp={mayLosePassword ? PROMOTION_CAUTION : undefined}
      />
    </FormDialog>
  );
}
