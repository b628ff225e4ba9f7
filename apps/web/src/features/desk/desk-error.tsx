import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useFailureText } from '../../i18n/use-failure-text.js';
import { Notice } from '../../ui/notice.js';
import { useEntrantName } from './context.js';

/** A refusal that a confirmation overcomes. */
export function isQuery(error: unknown): boolean {
  return ['unlikely-score', 'same-as-earlier'].includes(failureOf(error).code);
}

/** A refusal, with the entrants and the tables that it is about. */
export function DeskError({ error, action }: { error: unknown; action?: ReactNode }): ReactNode {
  const t = useTranslations('desk.refusal');
  const playoff = useTranslations('playoff');
  const textOf = useFailureText();
  const name = useEntrantName();
  if (!error) return null;
  const failure = failureOf(error);
  const { code, entrants = [], tables = [], round } = failure;
  const names = entrants.map(name).join(', ');
  const ofPlayoff = failure.reason === 'in-playoff' && playoff('pairing.inPlayoff');
  return (
    <Notice tone={isQuery(error) ? 'warning' : 'danger'} action={action}>
      {ofPlayoff || textOf(failure)} {failure.reason === 'playoff' && playoff('settings.locked')}
      {names && t(code === 'wrong-opponent' ? 'atTable' : 'about', { names })}{' '}
      {round && tables.length > 0 && t('tables', { round, tables: tables.join(', ') })}
    </Notice>
  );
}
