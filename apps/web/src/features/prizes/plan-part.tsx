import type { PrizePlan, Tournament } from '@istaka/contracts';
import { ArrowUp, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import styles from './prizes.module.css';

/** What each part of the planner's form gets. */
export interface PlanPart {
  tournament: Tournament;
  plan: PrizePlan;
  set: (changes: Partial<PrizePlan>) => void;
  nameOf: (entrant: number) => string;
}

interface PlanItemProps {
  name: string;
  onRemove: () => void;
  onMoveUp?: () => void;
  children: ReactNode;
}

/** One prize, category or word of the plan. */
export function PlanItem({ name, onRemove, onMoveUp, children }: PlanItemProps): ReactNode {
  const t = useTranslations('prizes.plan');
  return (
    <div role="group" aria-label={name} className={styles.item}>
      <Row justify="between">
        <strong>{name}</strong>
        <Row>
          {onMoveUp && (
            <IconButton size="small" variant="quiet" label={t('up', { name })} onClick={onMoveUp}>
              <ArrowUp />
            </IconButton>
          )}
          <IconButton size="small" variant="quiet" label={t('remove', { name })} onClick={onRemove}>
            <Trash2 />
          </IconButton>
        </Row>
      </Row>
      {children}
    </div>
  );
}
