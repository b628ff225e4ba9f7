import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Checkbox } from '../../ui/field.js';
import { Stack } from '../../ui/layout.js';
import { useGame } from '../game/index.js';
import { EndingWarning } from './ending-warning.js';
import { MoveDialog } from './move-dialog.js';

export function ChallengeDialog({
  words: formed,
  onClose,
}: {
  words: readonly string[];
  onClose: () => void;
}): ReactNode {
  const t = useTranslations();
  const { game } = useGame();
  const offered = [...new Set(formed)];
  const [words, choose] = useState(offered);
  return (
    <MoveDialog
      title={t('play.challenge.title')}
      confirmLabel={t('play.challenge.confirm')}
      move={words.length > 0 ? { type: 'challenge', words } : null}
      onClose={onClose}
    >
      <Stack gap="small">
        {offered.map((word) => (
          <Checkbox
            key={word}
            label={<span className="word">{word}</span>}
            checked={words.includes(word)}
            onChange={({ target }) =>
              choose(target.checked ? [...words, word] : words.filter((other) => other !== word))
            }
          />
        ))}
      </Stack>
      <p className="muted">
        {t('play.challenge.text')} {t(`rules.challenge.hints.${game.rules.challenge}`)}
      </p>
      <EndingWarning outcomes={['won-challenge', 'failed-challenge']} />
    </MoveDialog>
  );
}
