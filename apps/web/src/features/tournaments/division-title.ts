import { useTranslations } from 'next-intl';

type Words = (key: 'letter' | 'number', values: { name: string }) => string;

/** A bare letter or number gains the word "Grup". Any other name stands as it was given. */
export function divisionTitle(name: string, t: Words): string {
  // tsh names its divisions in lower case.
  if (/^\p{L}\d?$/u.test(name)) return t('letter', { name: name.toLocaleUpperCase('tr') });
  return /^\d+$/.test(name) ? t('number', { name }) : name;
}

export function useDivisionTitle(): (name: string) => string {
  const t = useTranslations('tournaments.divisionTitles');
  return (name) => divisionTitle(name, t);
}
