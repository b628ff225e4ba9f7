'use client';

import type { DescribeSite, Site, SITE_LIMITS } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useAction, useResource, type ActionApi } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { TextArea, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { Loaded, Loading } from '../../ui/states.js';
import { asLogo, MAX_LOGO_MEGABYTES } from './logo-file.js';
import { logoUrl, site } from './queries.js';
import styles from './site.module.css';

// Spelt out, because importing the value would bring zod with it.
const LIMITS: Pick<typeof SITE_LIMITS, keyof DescribeSite> = { name: 40, shortName: 12, text: 240 };

/** The header is drawn on the server, so a change has the page drawn again. */
function useSiteChange<Input>(
  send: (api: ActionApi, input: Input) => Promise<Site>,
): ReturnType<typeof useAction<Site, Input>> {
  const router = useRouter();
  return useAction(send, { refreshes: [site], onSuccess: () => router.refresh() });
}

function Words({ current }: { current: Site }): ReactNode {
  const t = useTranslations('site');
  const save = useSiteChange((api, body: DescribeSite) => api.put('/site', { body }));
  const field = (
    name: keyof DescribeSite,
  ): Record<string, string | number> & { label: string } => ({
    name,
    label: t(`fields.${name}`),
    hint: t(`hints.${name}`, { limit: LIMITS[name] }),
    defaultValue: current[name] ?? '',
    maxLength: LIMITS[name],
  });
  return (
    <Card title={t('words')}>
      <Form
        onSubmit={(text) => {
          const given = (name: keyof DescribeSite): string | null => text(name).trim() || null;
          save.mutate({ name: given('name'), shortName: given('shortName'), text: given('text') });
        }}
      >
        <TextField {...field('name')} />
        <TextField {...field('shortName')} />
        <TextArea {...field('text')} />
        {save.error && failureOf(save.error).code === 'malformed' ? (
          <Notice tone="danger">{t('unreadableWords')}</Notice>
        ) : (
          <ErrorNotice error={save.error} />
        )}
        {save.isSuccess && <Notice tone="success">{t('saved')}</Notice>}
        <Row>
          <Button type="submit" variant="primary" busy={save.isPending}>
            {t('save')}
          </Button>
        </Row>
      </Form>
    </Card>
  );
}

function LogoCard({ logo }: Pick<Site, 'logo'>): ReactNode {
  const t = useTranslations('site.logo');
  const change = useSiteChange(async (api, file: File | null) =>
    file ? api.put('/site/logo', { body: await asLogo(file) }) : api.delete('/site/logo'),
  );
  const code = change.error && failureOf(change.error).code;
  const limit = { megabytes: MAX_LOGO_MEGABYTES };
  return (
    <Card title={t('title')}>
      {logo && (
        <Row>
          <img src={logoUrl(logo)} alt={t('current')} className={styles.logo} />
          <Button size="small" busy={change.isPending} onClick={() => change.mutate(null)}>
            {t('remove')}
          </Button>
        </Row>
      )}
      <TextField
        label={t('choose')}
        hint={t('hint', limit)}
        type="file"
        accept="image/png,image/jpeg,image/webp,image/gif"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) change.mutate(file, { onSettled: () => (target.value = '') });
        }}
      />
      {change.isPending && <Loading />}
      {code === 'too-large' || code === 'unsupported-media-type' ? (
        <Notice tone="danger">{t(code, limit)}</Notice>
      ) : (
        <ErrorNotice error={change.error} />
      )}
    </Card>
  );
}

/** Needs the `site` messages. */
export function SiteForm(): ReactNode {
  return (
    <Loaded query={useResource(site)}>
      {(current) => (
        <>
          <Words current={current} />
          <LogoCard logo={current.logo} />
        </>
      )}
    </Loaded>
  );
}
