import type { ScoreLine, Slip, SlipReceipt } from '@istaka/contracts';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Disclosure, Row } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Time } from '../../ui/time.js';
import { hallTable, hallTables } from '../tournaments/index.js';
import { useDeskAction, useEntrantName, useTournament } from './context.js';
import { DeskError, isQuery } from './desk-error.js';
import styles from './desk.module.css';
import { slipIn } from './typed-numbers.js';

/** Slips by keyboard. The focus never leaves the field, and a refused slip stays in it. */
export function SlipEntry({ round }: { round?: number }): ReactNode {
  const t = useTranslations('desk.slips');
  const name = useEntrantName();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [day, setDay] = useState('');
  const [isUnreadable, setUnreadable] = useState(false);
  const [refused, setRefused] = useState<readonly { line: string; error: Error }[]>([]);
  const send = useDeskAction((api, body: Slip, path) =>
    api.post('/tournaments/{id}/slips', { path, body }),
  );
  const scores = slipIn(typed);

  const enter = (line: string): void => {
    const lines = slipIn(line);
    setUnreadable(!lines);
    field.current?.focus();
    if (!lines) return;
    const confirmed = refused.some((each) => each.line === line && isQuery(each.error));
    setRefused((all) => all.filter((each) => each.line !== line && !isRetyped(each.line, lines)));
    // The field empties at once, so that the next slip need not wait for this one's answer.
    setTyped((current) => (current.trim() === line ? '' : current));
    send
      .mutateAsync({ scores: lines, round, confirmed, playedOn: day || undefined })
      .catch((error: Error) => {
        setRefused((all) => [...all, { line, error }]);
        setTyped((current) => current || line);
      });
  };
  return (
    <Card title={round ? t('ofRound', { round }) : t('title')}>
      <Form onSubmit={() => enter(typed.trim())}>
        <div className={`${styles.entry} ${styles.slip}`}>
          <TextField
            ref={field}
            label={t('label')}
            placeholder="7 412 15 388"
            autoFocus
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" variant="primary">
            {t('enter')}
          </Button>
        </div>
        <small className="muted">
          {scores
            ? scores.map(({ entrant, score }) => `${name(entrant)} ${score}`).join(' – ')
            : t('hint')}
        </small>
      </Form>
      {isUnreadable && <Notice tone="danger">{t('unreadable')}</Notice>}
      {refused.map(({ line, error }, at) => (
        <DeskError
          key={at}
          error={error}
          action={
            <Row>
              <code>{line}</code>
              {isQuery(error) && (
                <Button size="small" onClick={() => enter(line)}>
                  {t('confirm')}
                </Button>
              )}
              <IconButton
                size="small"
                variant="quiet"
                label={t('dismiss')}
                onClick={() => setRefused(refused.toSpliced(at, 1))}
              >
                <X />
              </IconButton>
            </Row>
          }
        />
      ))}
      {send.data && <Receipt receipt={send.data} />}
      <Disclosure
        summary={
          day ? (
            <>
              {t('day')}: <Time value={day} />
            </>
          ) : (
            t('otherDay')
          )
        }
      >
        <TextField
          label={t('day')}
          hint={t('dayHint')}
          type="date"
          max="9999-12-31"
          value={day}
          onChange={({ target }) => setDay(target.value)}
        />
      </Disclosure>
    </Card>
  );
}

/** A slip that starts with the same entrant is the refused one, mended. */
const isRetyped = (line: string, scores: readonly ScoreLine[]): boolean =>
  slipIn(line)?.[0]?.entrant === scores[0]?.entrant;

function Receipt({ receipt }: { receipt: SlipReceipt }): ReactNode {
  const t = useTranslations('desk.slips');
  const name = useEntrantName();
  const { outcome, round, recorded, entered, missingTables } = receipt;
  const division = useTournament().divisions[receipt.division - 1];
  const table = hallTable(division, receipt.table);
  const worded = (lines: readonly ScoreLine[]): string =>
    lines.map(({ entrant, score }) => `${name(entrant)} ${score}`).join(' – ');
  const [best = 0, second = 0] = recorded.map(({ score }) => score).toSorted((a, b) => b - a);
  return (
    <Notice tone={({ recorded: 'success', repeat: 'info', conflict: 'warning' } as const)[outcome]}>
      <p>{t(`outcome.${outcome}`, { round, table })}</p>
      <p>
        <strong>{worded(recorded)}</strong> ·{' '}
        {best === second ? t('tie') : t('spread', { spread: best - second })}
      </p>
      {outcome === 'conflict' && <p>{t('rival', { scores: worded(entered) })}</p>}
      <p>
        {missingTables.length > 0
          ? t('missing', { tables: hallTables(division, missingTables) })
          : t('complete')}
      </p>
    </Notice>
  );
}
