import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { useAccount } from '../accounts/index.js';
import { keptReceipt, useGame } from '../game/index.js';

/** It reads the browser's storage, so show it only once the page is running there. */
export function SaveReceipt(): ReactNode {
  const t = useTranslations('verifier');
  const { game } = useGame();
  const kept = keptReceipt(game, useAccount()?.playerId);
  return (
    kept && (
      <Row>
        <ButtonLink
          size="small"
          href={`data:application/json,${encodeURIComponent(JSON.stringify(kept))}`}
          download={`${game.id}.receipt.json`}
        >
          <Download />
          {t('saveReceipt')}
        </ButtonLink>
      </Row>
    )
  );
}
