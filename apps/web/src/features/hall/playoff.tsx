import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Bracket, usePlayoffWords } from '../tournaments/index.js';
import { useShown } from './context.js';
import styles from './playoff.module.css';

/** The shown division's bracket, once its playoff has begun. */
export function PlayoffCard(): ReactNode {
  const t = useTranslations('playoff');
  const words = usePlayoffWords();
  const { division, tournament, nameOf } = useShown();
  if (!division.playoff) return null;
  return (
    <Card title={t('title')}>
      {division.playoff.questions.length > 0 && <Notice tone="warning">{t('underReview')}</Notice>}
      <Bracket bracket={division.playoff} nameOf={nameOf} />
      <small className="muted">{words.rules(tournament.settings.playoff)}</small>
    </Card>
  );
}

export function ProjectedPlayoff(): ReactNode {
  const t = useTranslations('playoff');
  const { division, nameOf } = useShown();
  if (!division.playoff) return null;
  return (
    <>
      <h2>{t('title')}</h2>
      <div className={styles.projected} data-size={division.playoff.seeds.length}>
        <Bracket bracket={division.playoff} nameOf={nameOf} />
      </div>
    </>
  );
}
