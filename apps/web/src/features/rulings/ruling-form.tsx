import type { Dispute, Replay, RulingRequest } from '@istaka/contracts';
import { DECISIONS, type Decision } from '@istaka/rules';
import { Plus, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { useRenewable } from '../../api/use-renewable.js';
import { Button, IconButton } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { TextArea } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Row, Stack } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { BestPlay } from '../review/index.js';
import { IncompleteSheet, seatNames } from '../sheets/index.js';
import { Consequences } from './consequences.js';
import { newDraft, remediesFitting, remedyOf, type RemedyDraft } from './remedy-draft.js';
import { RemedyFields } from './remedy-fields.js';
import { RemedyList } from './remedy-list.js';
import styles from './rulings.module.css';

/** The only way to rule leads through the preview, and what is ruled is what was previewed. */
export function RulingForm({ dispute, replay }: { dispute: Dispute; replay: Replay }): ReactNode {
  const t = useTranslations('rulings');
  const faults = useTranslations('sheets.line.faults');
  const onAppeal = !dispute.may.rule;
  const path = { id: dispute.id };
  const [decision, setDecision] = useState<Decision>('upheld');
  const [drafted, setDrafts] = useState<readonly RemedyDraft[]>([]);
  const [tried, setTried] = useState(false);
  const preview = useAction((api, { decision, remedies }: RulingRequest) =>
    api.post('/disputes/{id}/ruling-preview', { path, body: { decision, remedies } }),
  );
  const [shown, renew] = useRenewable(preview.data);
  const rule = useAction(
    (api, body: RulingRequest) =>
      api.post(onAppeal ? '/disputes/{id}/appeal' : '/disputes/{id}/ruling', { path, body }),
    { refreshes: ['/disputes', '/games', '/lexicons', '/players', '/leaderboard'] },
  );

  const fitting = remediesFitting(dispute, replay, decision);
  const drafts = drafted.filter(({ type }) => fitting.includes(type));
  const remedies = drafts.map((draft) => remedyOf(draft, replay));
  const submit = (text: (name: string) => string): void => {
    setTried(true);
    rule.reset();
    if (!remedies.every((remedy) => typeof remedy !== 'string')) return;
    preview.mutate({ decision, remedies, reason: text('reason') });
  };

  return (
    <Card title={t(onAppeal ? 'ruleOnAppeal' : 'rule')}>
      {onAppeal && <p className="muted">{t('appealReplaces')}</p>}
      <Form onSubmit={submit}>
        <Choice
          label={t('decision')}
          value={decision}
          options={DECISIONS.map((value) => ({ value, label: t(`decisions.${value}`) }))}
          onChange={setDecision}
        />
        <Stack gap="small">
          <h3>{t('remedies')}</h3>
          <Row>
            {fitting.map((type) => (
              <Button
                key={type}
                size="small"
                onClick={() => setDrafts([...drafts, newDraft(type, dispute, replay)])}
              >
                <Plus />
                {t(`types.${type}`)}
              </Button>
            ))}
          </Row>
        </Stack>
        {drafts.map((draft, at) => {
          const remedy = remedies[at];
          const name = t(`types.${draft.type}`);
          return (
            <fieldset key={at} className={styles.remedy} aria-label={name}>
              <Row justify="between">
                <strong>{name}</strong>
                <IconButton
                  label={t('remove', { name })}
                  size="small"
                  variant="quiet"
                  onClick={() => setDrafts(drafts.toSpliced(at, 1))}
                >
                  <X />
                </IconButton>
              </Row>
              <small className="muted">{t(`hints.${draft.type}`)}</small>
              <RemedyFields
                {...{ draft, replay }}
                error={tried && typeof remedy === 'string' ? faults(remedy) : undefined}
                onChange={(changes) => setDrafts(drafts.with(at, { ...draft, ...changes }))}
              />
            </fieldset>
          );
        })}
        <TextArea
          label={t('reason')}
          hint={t('reasonHint')}
          name="reason"
          required
          maxLength={2000}
        />
        <ErrorNotice error={preview.error} />
        <Button type="submit" variant="primary" busy={preview.isPending}>
          {t('preview.show')}
        </Button>
      </Form>
      {preview.isSuccess && shown && (
        <ConfirmDialog
          title={t(`decisions.${preview.variables.decision}`)}
          confirmLabel={t('confirm')}
          busy={rule.isPending}
          onConfirm={() =>
            rule.mutate(
              { ...preview.variables, expectedVersion: shown.version },
              { onError: renew },
            )
          }
          onClose={preview.reset}
        >
          <RemedyList remedies={preview.variables.remedies} names={dispute.names} />
          <IncompleteSheet gaps={shown.sheetGaps} />
          <Consequences preview={shown} />
          <BestPlay
            key={shown.version}
            disputeId={dispute.id}
            ruling={preview.variables}
            game={replay.game}
            players={seatNames(replay)}
          />
          <small className="muted">{t(onAppeal ? 'final' : 'once')}</small>
          <ErrorNotice error={rule.error} />
        </ConfirmDialog>
      )}
    </Card>
  );
}
