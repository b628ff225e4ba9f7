import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useFailureText } from '../../i18n/use-failure-text.js';
import { Notice } from '../../ui/notice.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { hallTables } from '../tournaments/index.js';
import { useEntrantName, useTournament } from './context.js';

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
  const { divisions } = useTournament();
  const [asked] = useUrlParams();
  if (!error) return null;
  const failure = failureOf(error);
  const { code, entrants = [], tables = [], round } = failure;
  // A refusal names no division. It is the one on show, or else the first that lacks these results.
  const lacking = divisions.find(
    ({ rounds }) => code === 'results-missing' && rounds[(round ?? 0) - 1]?.missingTables.length,
  );
  const division = divisions[Number(asked.division) - 1] ?? lacking ?? divisions[0];
  const names = entrants.map(name).join(', ');
  const ofPlayoff = failure.reason === 'in-playoff' && playoff('pairing.inPlayoff');
  return (
    <Notice tone={isQuery(error) ? 'warning' : 'danger'} action={action}>
      {ofPlayoff || textOf(failure)} {failure.reason === 'playoff' && playoff('settings.locked')}
      {names && t(code === 'wrong-opponent' ? 'atTable' : 'about', { names })}{' '}
      {round && tables.length > 0 && t('tables', { round, tables: hallTables(division, tables) })}
    </Notice>
  );
}
