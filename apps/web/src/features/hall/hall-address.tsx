import { useTranslations } from 'next-intl';
import { QRCodeSVG } from 'qrcode.react';
import { useState, type ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Select } from '../../ui/field.js';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { logInPath, useAccount } from '../accounts/index.js';
import { hall, tournamentPath } from '../tournaments/index.js';
import { LIVE, useShown } from './context.js';
import styles from './projector.module.css';

const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/;

/** Where phones find this tournament. `origin` is how the projector itself reached the server. */
export function HallAddress({ origin }: { origin: string }): ReactNode {
  const t = useTranslations('hall.projector');
  const path = tournamentPath(useShown().tournament.id);
  const account = useAccount();
  const local = LOOPBACK.test(origin);
  const query = useResource(hall, { enabled: local && account !== null, ...LIVE });
  if (!local) return <Code addresses={[origin]} path={path} />;
  if (!account) return <Link href={logInPath(`${path}/projector`)}>{t('logIn')}</Link>;
  return (
    <Loaded query={query}>
      {({ loopbackOnly, addresses }) =>
        loopbackOnly ? (
          <Notice tone="warning">
            {t('loopback')} <code>--host 0.0.0.0</code>
          </Notice>
        ) : (
          <Code {...{ addresses, path }} />
        )
      }
    </Loaded>
  );
}

function Code({ addresses, path }: { addresses: readonly string[]; path: string }): ReactNode {
  const t = useTranslations('hall.projector');
  const [chosen, choose] = useState<string>();
  const address = addresses.find((each) => each === chosen) ?? addresses[0];
  if (!address) return <Notice tone="warning">{t('noNetwork')}</Notice>;
  return (
    <div className={styles.code}>
      <QRCodeSVG value={address + path} marginSize={4} size={256} title={address + path} />
      <strong>{t('follow')}</strong>
      {addresses.length === 1 ? (
        <code>{address}</code>
      ) : (
        <Select
          label={t('address')}
          value={address}
          options={addresses.map((value) => ({ value, label: value }))}
          onChange={choose}
        />
      )}
    </div>
  );
}
