import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TextField } from '../../ui/field.js';

export function ReasonField(): ReactNode {
  const t = useTranslations('ratingRules.initial');
  return (
    <TextField
      name="reason"
      label={t('reason')}
      hint={t('reasonHint')}
      required
      pattern=".*\S.*"
      maxLength={500}
    />
  );
}
