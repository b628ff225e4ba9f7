import type { Prize } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Select, TextField } from '../../ui/field.js';
import { Card, Row } from '../../ui/layout.js';
import { NumberField } from '../../ui/number-field.js';
import { PlanItem, type PlanPart } from './plan-part.js';
import styles from './prizes.module.css';
import { usePrizeTitle } from './wording.js';

const KINDS = ['place', 'team', 'high-game', 'high-word', 'upset'] as const;
const LIMITS = ['any', 'one-place', 'one'] as const;
const USUAL_PLACES = [1, 2, 3];

interface OnePrizeProps extends Pick<PlanPart, 'tournament' | 'plan'> {
  prize: Prize;
  change: (changes: Partial<Prize>) => void;
}

function OnePrize({ tournament, plan, prize, change }: OnePrizeProps): ReactNode {
  const t = useTranslations('prizes');
  const divisions = tournament.divisions.map(({ name }) => name);
  const optionsOf = (
    names: readonly (string | undefined)[],
    none: string,
  ): { value: string; label: string }[] =>
    [...new Set(names)].map((name) => ({ value: name ?? '', label: name ?? none }));
  const ofKind = prize.kind === 'place' ? divisions : [undefined, ...divisions];
  return (
    <div className={styles.fields}>
      <Select
        label={t('plan.kind')}
        value={prize.kind}
        options={KINDS.map((value) => ({ value, label: t(`kinds.${value}`) }))}
        onChange={(kind) =>
          change({
            kind,
            place: 1,
            division: kind === 'place' ? (prize.division ?? divisions[0]) : undefined,
          })
        }
      />
      <NumberField
        label={t('plan.place')}
        min={1}
        max={200}
        value={prize.place}
        onChange={(place) => change({ place })}
      />
      {(divisions.length > 1 || (prize.division ?? divisions[0]) !== divisions[0]) && (
        <Select
          label={t('plan.division')}
          value={prize.division ?? ''}
          options={optionsOf([...ofKind, prize.division], t('plan.allDivisions'))}
          onChange={(name) => change({ division: name || undefined })}
        />
      )}
      {plan.categories.length > 0 && (
        <Select
          label={t('plan.category')}
          value={prize.category ?? ''}
          options={optionsOf(
            [undefined, ...plan.categories.map(({ name }) => name || undefined)],
            t('plan.everyone'),
          )}
          onChange={(name) => change({ category: name || undefined, place: 1 })}
        />
      )}
      <TextField
        label={t('plan.award')}
        maxLength={80}
        value={prize.award ?? ''}
        onChange={({ target }) => change({ award: target.value.trimStart() || undefined })}
      />
      <TextField
        label={t('plan.ownTitle')}
        maxLength={80}
        value={prize.title ?? ''}
        onChange={({ target }) => change({ title: target.value.trimStart() || undefined })}
      />
    </div>
  );
}

export function PrizeFields({ tournament, plan, set }: PlanPart): ReactNode {
  const t = useTranslations('prizes');
  const { prizes } = plan;
  const { divisions } = tournament;
  const titleOf = usePrizeTitle(divisions.length);
  const usual = divisions.flatMap(({ name }) =>
    USUAL_PLACES.map((place): Prize => ({ kind: 'place', place, division: name })),
  );
  const last = prizes.at(-1);
  // Most lists go on with the next place of the same ranking.
  const next: Prize = last
    ? { kind: last.kind, division: last.division, category: last.category, place: last.place + 1 }
    : { kind: 'place', place: 1, division: divisions[0]?.name };
  return (
    <Card title={t('plan.list')}>
      <p className="muted">{t('plan.about')}</p>
      {prizes.map((prize, at) => (
        <PlanItem
          key={at}
          name={titleOf(prize)}
          onRemove={() => set({ prizes: prizes.toSpliced(at, 1) })}
          onMoveUp={
            at > 0
              ? () => set({ prizes: prizes.toSpliced(at, 1).toSpliced(at - 1, 0, prize) })
              : undefined
          }
        >
          <OnePrize
            {...{ tournament, plan, prize }}
            change={(changes) => set({ prizes: prizes.with(at, { ...prize, ...changes }) })}
          />
        </PlanItem>
      ))}
      <Row>
        {prizes.length === 0 && (
          <Button onClick={() => set({ prizes: usual })}>{t('plan.usual')}</Button>
        )}
        <Button onClick={() => set({ prizes: [...prizes, next] })}>{t('plan.add')}</Button>
      </Row>
      <Select
        label={t('plan.limit')}
        value={plan.limit}
        options={LIMITS.map((value) => ({ value, label: t(`limits.${value}`) }))}
        onChange={(limit) => set({ limit })}
      />
    </Card>
  );
}
