import { useTranslations } from 'next-intl';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { tournamentPath } from '../tournaments/index.js';
import { useShown } from './context.js';
import styles from './projector.module.css';
import { useHallAddress } from './use-hall-address.js';

/** Where phones find this tournament. */
export function HallAddress({ origin }: { origin: string }): ReactNode {
  const t = useTranslations('hall.projector');
  const path = tournamentPath(useShown().tournament.id);
  const { address, control } = useHallAddress(origin);
  if (!address) return control;
  return (
    <div className={styles.code}>
      <QRCodeSVG value={address + path} marginSize={4} size={256} title={address + path} />
      <strong>{t('follow')}</strong>
      {control}
    </div>
  );
}
