import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { MAX_TEXT } from '../rankings/index.js';
import styles from './search.module.css';

export function SearchForm({ text }: { text: string | undefined }): ReactNode {
  const t = useTranslations('search');
  return (
    <form action="/search" role="search" className={styles.form}>
      <TextField
        hideLabel
        label={t('label')}
        placeholder={t('label')}
        type="search"
        name="q"
        defaultValue={text}
        maxLength={MAX_TEXT}
        autoFocus={!text}
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        required
      />
      <Button type="submit" variant="primary">
        {t('submit')}
      </Button>
    </form>
  );
}
