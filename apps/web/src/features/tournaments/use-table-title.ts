import type { Tournament } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useDivisionTitle } from './division-title.js';
import type { TableAddress } from './queries.js';
import { hallTable } from './table-numbers.js';

/** Words a table as `Division B · Round 3 · Table 41`. */
export function useTableTitle({ divisions }: Tournament): (at: TableAddress) => string {
  const t = useTranslations('tournaments');
  const divisionTitle = useDivisionTitle();
  return ({ division, round, table }) => {
    const own = divisions[division - 1];
    return [
      divisions.length > 1 && own && divisionTitle(own.name),
      t('roundNumber', { round }),
      t('tableNumber', { table: hallTable(own, table) }),
    ]
      .filter(Boolean)
      .join(' · ');
  };
}
