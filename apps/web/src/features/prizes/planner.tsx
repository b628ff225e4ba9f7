import type { PrizePlan } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useAction, useResource } from '../../api/hooks.js';
import messages from '../../messages/prizes.tr.js';
import { Button } from '../../ui/button.js';
import { Form } from '../../ui/form.js';
import { Card, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { OptionalNumberField } from '../../ui/number-field.js';
import { Loaded } from '../../ui/states.js';
import { tournamentById } from '../tournaments/index.js';
import { CategoryFields } from './category-fields.js';
import type { PlanPart } from './plan-part.js';
import { PrizeFields } from './prize-fields.js';
import { PrintLinks } from './prizes-tab.js';
import { prizePlanOf, prizesOf } from './queries.js';
import { WordFields } from './word-fields.js';

type PlannerProps = Pick<PlanPart, 'tournament' | 'nameOf'>;

const isFault = (reason: string): reason is keyof typeof messages.plan.faults =>
  reason in messages.plan.faults;

function PlanError({ error }: { error: unknown }): ReactNode {
  const t = useTranslations('prizes.plan.faults');
  const { reason = '', name = '' } = failureOf(error);
  return isFault(reason) ? (
    <Notice tone="danger">{t(reason, { name })}</Notice>
  ) : (
    <ErrorNotice error={error} />
  );
}

function PlanForm({ stored, ...props }: PlannerProps & { stored: PrizePlan }): ReactNode {
  const t = useTranslations('prizes');
  const { id } = props.tournament;
  const [plan, setPlan] = useState(stored);
  const save = useAction(
    (api, body: PrizePlan) => api.put('/tournaments/{id}/prize-plan', { path: { id }, body }),
    {
      refreshes: [tournamentById(id)],
    },
  );
  const set = (changes: Partial<PrizePlan>): void => {
    save.reset();
    setPlan({ ...plan, ...changes });
  };
  const part = { ...props, plan, set };
  // Without this prize its fields are hidden, and what was half typed in them does not count.
  const hasWords = plan.prizes.some(({ kind }) => kind === 'high-word');
  return (
    <Form onSubmit={() => save.mutate(hasWords ? plan : { ...plan, words: stored.words })}>
      <CategoryFields {...part} />
      <Card title={t('teams')}>
        <OptionalNumberField
          label={t('plan.teamSize')}
          hint={t('plan.teamSizeHint')}
          min={1}
          max={100}
          value={plan.teamSize}
          onChange={(teamSize) => set({ teamSize })}
        />
      </Card>
      <PrizeFields {...part} />
      {hasWords && <WordFields {...part} />}
      <PlanError error={save.error} />
      {save.isSuccess && <Notice tone="success">{t('plan.saved')}</Notice>}
      <Row>
        <Button type="submit" variant="primary" busy={save.isPending}>
          {t('plan.save')}
        </Button>
      </Row>
    </Form>
  );
}

/** The desk's form for categories, teams and prizes. Needs the messages `prizes` and `hall`. */
export function PrizePlanner(props: PlannerProps): ReactNode {
  const t = useTranslations('prizes.plan');
  const { id, may } = props.tournament;
  const query = useResource(prizePlanOf(id));
  const ageUnknown = useResource(prizesOf(id)).data?.ageUnknown ?? [];
  return (
    <>
      <PrintLinks id={id} />
      {may.direct ? (
        <Loaded query={query}>{(stored) => <PlanForm stored={stored} {...props} />}</Loaded>
      ) : (
        <Notice>{t('directorOnly')}</Notice>
      )}
      {ageUnknown.length > 0 && (
        <Notice tone="warning">
          {t('ageUnknown', { names: ageUnknown.map(props.nameOf).join(', ') })}
        </Notice>
      )}
    </>
  );
}
