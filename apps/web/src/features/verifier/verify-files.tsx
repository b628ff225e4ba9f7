'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Disclosure, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import type { ChosenFiles } from './check-files.js';
import { VerdictReport } from './verdict-report.js';

const KEY_PATTERN = String.raw`\s*([0-9a-fA-F]{64})?\s*`;

/** Checks a saved record, and a saved receipt if there is one. */
export function VerifyFiles(): ReactNode {
  const t = useTranslations('verifier');
  const [chosen, setChosen] = useState<Partial<ChosenFiles>>({});
  const check = useAction(async (_, files: ChosenFiles) =>
    (await import('./check-files.js')).checkFiles(files),
  );
  // A verdict must never stand beside files that it is not about.
  const choose = (change: Partial<ChosenFiles>): void => {
    check.reset();
    setChosen({ ...chosen, ...change });
  };
  const { record, key } = chosen;
  const isBadKey = Boolean(key && !new RegExp(`^${KEY_PATTERN}$`).test(key));
  const outcome = check.data;
  return (
    <>
      <Card>
        <Form onSubmit={() => record && check.mutate({ ...chosen, record })}>
          {(['record', 'receipt'] as const).map((kind) => (
            <TextField
              key={kind}
              type="file"
              label={t(`files.${kind}`)}
              hint={t(`files.${kind}Hint`)}
              onChange={({ target }) => choose({ [kind]: target.files?.[0] })}
            />
          ))}
          <Disclosure summary={t('files.elsewhere')}>
            <TextField
              label={t('files.key')}
              hint={t('files.keyHint')}
              error={isBadKey && t('files.badKey')}
              pattern={KEY_PATTERN}
              title={t('files.badKey')}
              autoComplete="off"
              spellCheck={false}
              onChange={({ target }) => choose({ key: target.value.trim().toLowerCase() })}
            />
          </Disclosure>
          <Row>
            <Button type="submit" variant="primary" disabled={!record} busy={check.isPending}>
              {t('verify')}
            </Button>
          </Row>
          <ErrorNotice error={check.error} />
          {outcome && 'fault' in outcome && (
            <Notice tone="danger">
              {t(`files.faults.${outcome.fault}`, { file: outcome.file, detail: outcome.detail })}
            </Notice>
          )}
        </Form>
      </Card>
      {outcome && 'verdict' in outcome && (
        <Card title={t('title')}>
          <VerdictReport check={outcome} trusting={key ? 'given' : 'server'} />
        </Card>
      )}
    </>
  );
}
