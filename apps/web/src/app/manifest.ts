import type { MetadataRoute } from 'next';
import { loadPublic } from '../api/server.js';
import { iconPath, nameOfSite, site, THEME_COLOURS } from '../features/site/index.js';
import { DEFAULT_LOCALE } from '../i18n/locales.js';
import shell from '../messages/shell.tr.js';

export const dynamic = 'force-dynamic';

/** What a phone needs to put the site on its home screen. */
export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const own = await loadPublic(site);
  const type = 'image/png';
  return {
    id: '/',
    name: nameOfSite(own),
    short_name: own.shortName ?? nameOfSite(own),
    description: own.text ?? shell.description,
    lang: DEFAULT_LOCALE,
    start_url: '/',
    display: 'standalone',
    theme_color: THEME_COLOURS.light,
    background_color: THEME_COLOURS.light,
    icons: [
      { src: iconPath('192', own), sizes: '192x192', type },
      { src: iconPath('512', own), sizes: '512x512', type },
      { src: iconPath('maskable', own), sizes: '512x512', type, purpose: 'maskable' },
    ],
  };
}
