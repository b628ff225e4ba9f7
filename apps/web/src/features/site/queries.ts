import type { Site } from '@istaka/contracts';
import { apiUrl, withParams } from '../../api/address.js';
import { resource, type Resource } from '../../api/resource.js';

export const site: Resource<Site> = resource('/site');

export const nameOfSite = ({ name }: Site): string => name ?? 'Istaka';

export const logoUrl = (hash: string): string => apiUrl('/site/logo/{hash}', { path: { hash } });

export type Icon = '96' | '192' | '512' | 'maskable' | 'apple';

/** The logo in a square. The address changes with the logo, so that browsers can keep it. */
export const iconPath = (icon: Icon, { logo }: Site): string =>
  withParams(`/icons/${icon}`, { v: logo ?? undefined });

/** The header's `--surface`, for a phone's own bars, which know no CSS variable. */
export const THEME_COLOURS = { light: '#fffefb', dark: '#182327' } as const;
