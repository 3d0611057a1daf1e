import { Checkbox } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { Role } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { Field, type FieldProps } from '../../ui/form/field';
import { useAssignableRolesQuery } from './account.generated';
import { ROLES, ROLE_HINTS } from './choices';
import './roles-field.css';

/** Offers the roles that the viewer may give. Guest is what someone is without any, and Guardian follows their links. */
export function RolesField<Values extends FieldValues>(props: FieldProps<Values>): ReactElement {
  const assignable = useAssignableRolesQuery().data?.assignableRoles ?? [];
  const offered = ROLES.filter(({ value }) => value !== 'GUEST' && assignable.includes(value));

  return (
    <Field<Values, Role[]> {...props}>
      {({ value: held, onChange, input }) => (
        <div
          className="role-options"
          role="group"
          aria-label={props.label}
          aria-describedby={input['aria-describedby']}
        >
          {offered.map(({ value: role, label }, index) => (
            <Checkbox
              key={role}
              inputRef={index === 0 ? input.ref : undefined}
              checked={held.includes(role)}
              onChange={({ target }) => {
                const others = held.filter((other) => other !== role && other !== 'GUEST');
                onChange(target.checked ? [...others, role] : others);
              }}
            >
              {label}
              <span className="muted small">{ROLE_HINTS[role]}</span>
            </Checkbox>
          ))}
          {held.includes('GUARDIAN') && (
            <Checkbox checked disabled>
              {t('Guardian')}
              <span className="muted small">{ROLE_HINTS.GUARDIAN}</span>
            </Checkbox>
          )}
        </div>
      )}
    </Field>
  );
}
