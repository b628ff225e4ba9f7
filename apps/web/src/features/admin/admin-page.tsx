import type { Metadata } from 'next';
import type { Messages } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Provide } from '../../page/provide.js';
import { ButtonLink } from '../../ui/button.js';
import { Page } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { hasRole, requireAccount } from '../accounts/index.js';
import { SECTIONS, type Section } from './sections.js';

export function titleOf(section: Section): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations('admin'))(`sections.${section}.title`) });
}

/** A page for those whose role allows it. `read` loads its data, and only for them. */
export async function AdminPage({
  section,
  messages = [],
  read,
  children,
}: {
  section: Section;
  messages?: readonly (keyof Messages)[];
  read?: () => Promise<unknown>;
  children: ReactNode;
}): Promise<ReactNode> {
  const t = await getTranslations();
  const { href, roles } = SECTIONS[section];
  const allowed = hasRole(await requireAccount(href), ...roles);
  if (allowed) await read?.();
  return (
    <Provide messages={['admin', ...messages]}>
      <Page
        width="medium"
        title={t(`admin.sections.${section}.title`)}
        lead={t(`admin.sections.${section}.about`)}
        actions={
          <ButtonLink size="small" href="/admin">
            {t('admin.back')}
          </ButtonLink>
        }
      >
        {allowed ? children : <Notice tone="warning">{t('problems.forbidden')}</Notice>}
      </Page>
    </Provide>
  );
}
