import { getRequestConfig } from 'next-intl/server';
import { cookies } from 'next/headers';
import * as en from '../messages/en.js';
import * as tr from '../messages/tr.js';
import { compiled } from './compiled.js';
import {
  DEFAULT_LOCALE,
  LOCALES,
  LOCALE_COOKIE,
  type Locale,
  type Translation,
} from './locales.js';

declare module 'next-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: typeof tr;
  }
}

const SOURCES: Record<Locale, Translation<typeof tr>> = { tr, en };
const ready: Partial<typeof SOURCES> = {};

export default getRequestConfig(async () => {
  const chosen = (await cookies()).get(LOCALE_COOKIE)?.value;
  const locale = LOCALES.find((each) => each === chosen) ?? DEFAULT_LOCALE;
  const timeZone = process.env.ISTAKA_TIME_ZONE || 'Europe/Istanbul';
  const messages = (ready[locale] ??= compiled(SOURCES[locale]));
  // The type holds the Turkish texts themselves, from which next-intl derives their arguments.
  return { locale, timeZone, messages: messages as typeof tr };
});
