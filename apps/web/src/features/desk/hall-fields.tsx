import { useTranslations } from 'next-intl';
import { useContext, type ReactNode } from 'react';
import { Select } from '../../ui/field.js';
import { Card, Columns } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { NumberField } from '../../ui/number-field.js';
import type { Configuration, SettingsPart } from './configuration.js';
import { DeskContext } from './context.js';

export function LostGameField({ value, set }: SettingsPart): ReactNode {
  const t = useTranslations('tournaments.lostGameSpread');
  return (
    <Select
      label={t('label')}
      hint={t('hint')}
      value={value.lostGameSpread ?? 'scores'}
      options={(['no-gain', 'scores'] as const).map((rule) => ({ value: rule, label: t(rule) }))}
      onChange={(lostGameSpread) => set({ lostGameSpread })}
    />
  );
}

/** A first table stays with its division's name, or with its place while that is renamed. */
export function withDivisions(was: Configuration, divisions: string[]): Partial<Configuration> {
  const isRenaming = divisions.length === was.divisions.length;
  const firstTables = divisions.map((name, at) => {
    const from = was.divisions.indexOf(name);
    return was.firstTables?.[from < 0 && isRenaming ? at : from] ?? 1;
  });
  return was.firstTables ? { divisions, firstTables } : { divisions };
}

export function FirstTableFields({ value, set }: SettingsPart): ReactNode {
  const t = useTranslations('tournaments.firstTables');
  const entrants = useContext(DeskContext)?.entrants ?? [];
  const ranges = value.divisions.map((name, at) => {
    const first = value.firstTables?.[at] ?? 1;
    const size = entrants.filter(
      (each) => each.division === at + 1 && each.status !== 'withdrawn',
    ).length;
    return { name, first, last: first + Math.ceil(size / value.tableSize) - 1 };
  });
  const overlap = ranges.some((one, at) =>
    ranges
      .slice(0, at)
      .some((other) => Math.max(one.first, other.first) <= Math.min(one.last, other.last)),
  );
  return (
    <Card title={t('title')}>
      <Columns of="fields">
        {ranges.map(({ name, first, last }, at) => (
          <NumberField
            key={at}
            label={t('of', { name })}
            hint={
              last >= first ? t('range', { first: String(first), last: String(last) }) : undefined
            }
            value={first}
            min={1}
            max={9999}
            onChange={(typed) =>
              set({ firstTables: ranges.map((each) => each.first).with(at, typed) })
            }
          />
        ))}
      </Columns>
      {overlap && <Notice tone="warning">{t('shared')}</Notice>}
    </Card>
  );
}
