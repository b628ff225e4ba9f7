import type { Metadata } from 'next';
import { currentSite } from './current-site.js';
import { nameOfSite } from './queries.js';

/** What a shared link shows. Next adds the page's title and description, and Twitter's card. */
export async function previewOf(picturePath: string): Promise<Metadata['openGraph']> {
  return {
    siteName: nameOfSite(await currentSite()),
    type: 'website',
    images: [{ url: picturePath, width: 1200, height: 630, type: 'image/png' }],
  };
}
