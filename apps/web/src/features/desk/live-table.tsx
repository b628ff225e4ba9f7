import type { RoundTable, ScoreLine } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Select } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Disclosure, Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { broadcastPath, useTableTitle, type TableParams } from '../tournaments/index.js';
import { useDeskAction, useEntrantName, useTournament } from './context.js';
import { DeskError } from './desk-error.js';
import { deskPath } from './paths.js';

const RACK_DELAYS = [2, 4, 6, 10];
const BROADCAST = '/tournaments/{id}/divisions/{division}/rounds/{round}/tables/{table}/broadcast';

interface TableProps {
  path: TableParams;
  table: RoundTable;
}

/** On every tab, since the players stand waiting. */
export function Disagreements(): ReactNode {
  const t = useTranslations('liveTables.desk');
  const tournament = useTournament();
  const titleOf = useTableTitle(tournament);
  if (tournament.disagreements.length === 0) return null;
  return (
    <Notice tone="warning">
      {t('disagreed')}
      {tournament.disagreements.map((at) => (
        <p key={titleOf(at)}>
          <Link href={withParams(deskPath(tournament.id, 'results'), at)}>{titleOf(at)}</Link>
        </p>
      ))}
    </Notice>
  );
}

export function useSentText(): (sent: RoundTable['sentResults'][number]) => string {
  const t = useTranslations('liveTables.desk');
  const name = useEntrantName();
  return ({ entrant, scores }) =>
    t('sent', { name: name(entrant), scores: scores.map(({ score }) => score).join(' – ') });
}

/** What the players sent. The desk can take one as the slip, with or without a confirmation. */
export function SentResults({
  path,
  table,
  onDone,
}: TableProps & { onDone: () => void }): ReactNode {
  const t = useTranslations('liveTables.desk');
  const textOf = useSentText();
  const accept = useDeskAction(
    (api, scores: readonly ScoreLine[], tournament) =>
      api.post('/tournaments/{id}/slips', {
        path: tournament,
        body: { scores: [...scores], round: path.round, confirmed: true },
      }),
    onDone,
  );
  return (
    <>
      {table.sentResults.map((sent) => (
        <Notice
          key={sent.entrant}
          action={
            <Button size="small" busy={accept.isPending} onClick={() => accept.mutate(sent.scores)}>
              {t('accept')}
            </Button>
          }
        >
          {textOf(sent)}
        </Notice>
      ))}
      <DeskError error={accept.error} />
    </>
  );
}

export function BroadcastSetting({ path, table: { broadcast } }: TableProps): ReactNode {
  const t = useTranslations('liveTables.broadcast');
  const [chosen, choose] = useState(broadcast ? String(broadcast.rackDelay ?? 'hidden') : 'off');
  const save = useDeskAction((api, setting: string) =>
    setting === 'off'
      ? api.delete(BROADCAST, { path })
      : api.put(BROADCAST, { path, body: { rackDelay: Number(setting) || null } }),
  );
  const delays = [...new Set([...RACK_DELAYS, broadcast?.rackDelay ?? []].flat())];
  return (
    <Disclosure summary={t('title')}>
      <Form onSubmit={() => save.mutate(chosen)}>
        <Select
          label={t('setting')}
          hint={t('hint')}
          value={chosen}
          options={[
            { value: 'off', label: t('off') },
            { value: 'hidden', label: t('hidden') },
            ...delays.map((turns) => ({ value: String(turns), label: t('delayed', { turns }) })),
          ]}
          onChange={choose}
        />
        <DeskError error={save.error} />
        <Row>
          <Button type="submit" busy={save.isPending}>
            {t('save')}
          </Button>
          {broadcast && (
            <ButtonLink href={broadcastPath(path.id, path)} target="_blank">
              {t('watch')}
            </ButtonLink>
          )}
        </Row>
      </Form>
    </Disclosure>
  );
}
