import type { PrizeCategory } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Checkbox, TextField } from '../../ui/field.js';
import { Card, Disclosure, Row } from '../../ui/layout.js';
import { OptionalNumberField } from '../../ui/number-field.js';
import { PlanItem, type PlanPart } from './plan-part.js';
import styles from './prizes.module.css';

const RANGES = [
  ['minAge', 130],
  ['maxAge', 130],
  ['minRating', 5000],
  ['maxRating', 5000],
] as const;

interface TicksProps<Value> {
  summary: string;
  offered: ReadonlyMap<Value, string>;
  /** With none ticked, it is no condition. */
  ticked: readonly Value[] | undefined;
  onChange: (ticked: Value[] | undefined) => void;
}

function Ticks<Value extends string | number>({
  summary,
  offered,
  ticked = [],
  onChange,
}: TicksProps<Value>): ReactNode {
  const toggle = (value: Value): void => {
    const next = ticked.includes(value)
      ? ticked.filter((each) => each !== value)
      : [...ticked, value];
    onChange(next.length > 0 ? next : undefined);
  };
  return (
    offered.size > 0 && (
      <Disclosure summary={summary}>
        <div className={styles.ticks}>
          {[...offered].map(([value, label]) => (
            <Checkbox
              key={value}
              label={label}
              checked={ticked.includes(value)}
              onChange={() => toggle(value)}
            />
          ))}
        </div>
      </Disclosure>
    )
  );
}

export function CategoryFields({
  tournament: { entrants },
  plan,
  set,
  nameOf,
}: PlanPart): ReactNode {
  const t = useTranslations('prizes.plan');
  const { categories, prizes } = plan;
  const clubs = [
    ...entrants.flatMap(({ club }) => club ?? []),
    ...categories.flatMap((each) => each.clubs ?? []),
  ];
  const clubNames = new Map(
    clubs.toSorted(new Intl.Collator('tr').compare).map((club) => [club, club]),
  );
  const entrantNames = new Map(entrants.map(({ number }) => [number, nameOf(number)]));

  const fieldsOf = (category: PrizeCategory, at: number): ReactNode => {
    const isOwn = (name?: string): boolean =>
      name === category.name && categories.findIndex((each) => each.name === name) === at;
    const change = (changes: Partial<PrizeCategory>): void => {
      const changed = { ...category, ...changes };
      set({
        categories: categories.with(at, changed),
        prizes: prizes.map((prize) =>
          isOwn(prize.category) ? { ...prize, category: changed.name } : prize,
        ),
      });
    };
    const remove = (): void =>
      set({
        categories: categories.toSpliced(at, 1),
        prizes: prizes.filter((prize) => !isOwn(prize.category)),
      });
    return (
      <PlanItem key={at} name={category.name || t('category')} onRemove={remove}>
        <div className={styles.fields}>
          <TextField
            label={t('name')}
            required
            maxLength={80}
            value={category.name}
            onChange={({ target }) => change({ name: target.value })}
          />
          {RANGES.map(([field, max]) => (
            <OptionalNumberField
              key={field}
              label={t(field)}
              min={0}
              max={max}
              value={category[field] ?? null}
              onChange={(value) => change({ [field]: value ?? undefined })}
            />
          ))}
        </div>
        <Ticks
          summary={t('clubs', { count: category.clubs?.length ?? 0 })}
          offered={clubNames}
          ticked={category.clubs}
          onChange={(ticked) => change({ clubs: ticked })}
        />
        <Ticks
          summary={t('entrants', { count: category.entrants?.length ?? 0 })}
          offered={entrantNames}
          ticked={category.entrants}
          onChange={(ticked) => change({ entrants: ticked })}
        />
      </PlanItem>
    );
  };
  return (
    <Card title={t('categories')}>
      <p className="muted">{t('categoriesAbout')}</p>
      {categories.map(fieldsOf)}
      <Row>
        <Button onClick={() => set({ categories: [...categories, { name: '' }] })}>
          {t('addCategory')}
        </Button>
      </Row>
    </Card>
  );
}
