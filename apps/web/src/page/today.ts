import { getTimeZone } from 'next-intl/server';

/** The ISO day in the installation's time zone, which is how Swedish writes a date. */
export async function currentDay(): Promise<string> {
  return new Date().toLocaleDateString('sv-SE', { timeZone: await getTimeZone() });
}
