import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TextField } from '../../ui/field.js';

const LETTERS = 'A-PR-VYZa-pr-vyzÇĞİÖŞÜçğıöşüÂÎÛâîû';

export function WordField({
  value,
  onChange,
}: {
  value: string;
  onChange: (word: string) => void;
}): ReactNode {
  const t = useTranslations('disputes');
  return (
    <TextField
      label={t('word')}
      title={t('wordShape')}
      pattern={`\\s*[${LETTERS}]{2,15}\\s*`}
      required
      autoComplete="off"
      spellCheck={false}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
