import { BOT_LEVELS, type BotLevel } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/choice.js';

interface LevelProps {
  value: BotLevel;
  onChange: (level: BotLevel) => void;
  /** One row of names, without what they mean. */
  compact?: boolean;
}

export function LevelPicker({ compact, ...choice }: LevelProps): ReactNode {
  const t = useTranslations('rules.botLevel');
  const options = BOT_LEVELS.map((value) => ({
    value,
    label: t(`names.${value}`),
    hint: !compact && t(`hints.${value}`),
  }));
  return <Choice label={t('label')} hideLabel={compact} options={options} {...choice} />;
}
