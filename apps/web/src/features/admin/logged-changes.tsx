import type { LoggedChange, OfficialsLogEntry } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FromTo } from '../../ui/from-to.js';

type Field = LoggedChange['field'];

/** Their values are codes. A club that happens to be called "school" is not. */
const CODED: readonly Field[] = ['decision', 'roles', 'pool', 'titlePools'];
const CODES = [
  ...(['upheld', 'rejected', 'player', 'referee', 'director', 'admin'] as const),
  ...(['all', 'board', 'online', 'school'] as const),
];
/** Hashes and ids, which their beginning tells apart. */
const SHORTENED: readonly Field[] = ['lexicon', 'key', 'copyOf', 'logo'];

/** What an entry changed, from what, to what: a line each. */
export function LoggedChanges({ entry }: { entry: OfficialsLogEntry }): ReactNode {
  const t = useTranslations('admin.log');
  const { changes, names } = entry;
  const textOf = (field: Field, value: LoggedChange['after']): string => {
    if (value === null) return '—';
    if (typeof value === 'object')
      return value.map((item) => textOf(field, item)).join(', ') || '—';
    if (typeof value === 'boolean') return t(value ? 'values.yes' : 'values.no');
    const code = CODED.includes(field) && CODES.find((each) => each === value);
    if (code) return t(`values.${code}`);
    if (field === 'player') return names[value] ?? String(value);
    return SHORTENED.includes(field) ? String(value).slice(0, 12) : String(value);
  };
  return changes?.map(({ field, playerId, before, after }, at) => (
    <small key={at}>
      <br />
      {t(`fields.${field}`)}
      {playerId && ` (${textOf('player', playerId)})`}:{' '}
      <FromTo from={textOf(field, before)} to={textOf(field, after)} />
    </small>
  ));
}
