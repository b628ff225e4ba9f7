import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TextField } from '../../ui/field.js';

export function NewPasswordField(): ReactNode {
  const t = useTranslations('accounts');
  return (
    <TextField
      label={t('newPassword')}
      hint={t('hints.password')}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={8}
      maxLength={200}
      required
    />
  );
}
