import type { Site } from '@istaka/contracts';
import type { EntityManager } from 'typeorm';
import { InstallationValue } from '../platform/index.js';

export const SITE = new InstallationValue<Site>('site');
/** Apart from the rest, which every page reads. */
export const LOGO = new InstallationValue<{ hash: string; base64: string }>('site-logo');

export async function readSite(manager: EntityManager): Promise<Site> {
  return (await SITE.read(manager)) ?? { name: null, shortName: null, text: null, logo: null };
}

export async function readLogo(manager: EntityManager, hash: string): Promise<Buffer | null> {
  const logo = await LOGO.read(manager);
  return logo?.hash === hash ? Buffer.from(logo.base64, 'base64') : null;
}
