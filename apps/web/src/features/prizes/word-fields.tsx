import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Select, TextField } from '../../ui/field.js';
import { Card, Row } from '../../ui/layout.js';
import { NumberField } from '../../ui/number-field.js';
import { PlanItem, type PlanPart } from './plan-part.js';
import styles from './prizes.module.css';

/** High plays that players report at the desk. */
export function WordFields({
  tournament: { entrants },
  plan: { words },
  set,
  nameOf,
}: PlanPart): ReactNode {
  const t = useTranslations();
  const options = entrants.map(({ number }) => ({ value: String(number), label: nameOf(number) }));
  const [first] = entrants;
  return (
    <Card title={t('prizes.plan.words')}>
      <p className="muted">{t('prizes.plan.wordsAbout')}</p>
      {words.map((play, at) => {
        const change = (changes: Partial<typeof play>): void =>
          set({ words: words.with(at, { ...play, ...changes }) });
        return (
          <PlanItem
            key={at}
            name={play.word || t('prizes.plan.word')}
            onRemove={() => set({ words: words.toSpliced(at, 1) })}
          >
            <div className={styles.fields}>
              <Select
                label={t('tournaments.player')}
                value={String(play.entrant)}
                options={options}
                onChange={(entrant) => change({ entrant: Number(entrant) })}
              />
              <TextField
                label={t('prizes.plan.word')}
                required
                minLength={2}
                maxLength={15}
                value={play.word}
                onChange={({ target }) => change({ word: target.value })}
              />
              <NumberField
                label={t('tournaments.score')}
                min={1}
                max={9999}
                value={play.score}
                onChange={(score) => change({ score })}
              />
            </div>
          </PlanItem>
        );
      })}
      {first && (
        <Row>
          <Button
            onClick={() =>
              set({ words: [...words, { entrant: first.number, word: '', score: NaN }] })
            }
          >
            {t('prizes.plan.addWord')}
          </Button>
        </Row>
      )}
    </Card>
  );
}
