import type { Site } from '@istaka/contracts';
import type { ReactNode } from 'react';
import { Logo } from './logo.js';
import { iconPath, nameOfSite } from './queries.js';
import styles from './site.module.css';

const LONGEST_IN_ONE_LINE = 8;

/** The logo and the name, as small as the header needs them. */
export function Brand({ site }: { site: Site }): ReactNode {
  const name = nameOfSite(site);
  return (
    <span className={styles.brand} data-long={name.length > LONGEST_IN_ONE_LINE || undefined}>
      {site.logo ? (
        <img src={iconPath('96', site)} alt="" width={32} height={32} />
      ) : (
        <Logo size={28} />
      )}
      <span className={site.shortName ? 'wide-only' : undefined}>{name}</span>
      {site.shortName && <span className="narrow-only">{site.shortName}</span>}
    </span>
  );
}
