'use client';

import { useLocale, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { LOCALE_NAMES, LOCALES, LOCALE_COOKIE } from '../i18n/locales.js';
import { Choice } from '../ui/choice.js';
import styles from './header.module.css';
import { keepPreference, THEME_COOKIE, THEMES, type Theme } from './preferences.js';

function showTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
}

export function PreferenceSwitches({ theme: rendered }: { theme: Theme }): ReactNode {
  const t = useTranslations('shell');
  const router = useRouter();
  const [locale, setLocale] = useState(useLocale());
  const [theme, setTheme] = useState(rendered);
  return (
    <div className={styles.switches}>
      <Choice
        label={t('language')}
        value={locale}
        options={LOCALES.map((value) => ({
          value,
          label: <span lang={value}>{LOCALE_NAMES[value]}</span>,
        }))}
        onChange={(chosen) => {
          setLocale(chosen);
          keepPreference(LOCALE_COOKIE, chosen);
          router.refresh();
        }}
      />
      <Choice
        label={t('theme')}
        value={theme}
        options={THEMES.map((value) => ({ value, label: t(`themes.${value}`) }))}
        onChange={(chosen) => {
          setTheme(chosen);
          keepPreference(THEME_COOKIE, chosen);
          showTheme(chosen);
        }}
      />
    </div>
  );
}
