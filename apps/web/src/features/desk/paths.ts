export const DESK_TABS = [
  'entrants',
  'pairing',
  'results',
  'prizes',
  'finish',
  'settings',
] as const;
export type DeskTab = (typeof DESK_TABS)[number];

export const deskPath = (id: string, tab?: DeskTab): string =>
  `/admin/tournaments/${encodeURIComponent(id)}${tab ? `/${tab}` : ''}`;
