import type { Site } from '@istaka/contracts';
import { preload } from '../../api/server.js';
import { site } from './queries.js';

let lastKnown: Site = { name: null, shortName: null, text: null, logo: null };

/** In a server component. While the API is away, the site keeps the name that it had. */
export async function currentSite(): Promise<Site> {
  lastKnown = (await preload(site)) ?? lastKnown;
  return lastKnown;
}
