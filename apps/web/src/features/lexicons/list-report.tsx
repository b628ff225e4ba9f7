import type { UploadedLexicon } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/layout.js';

function Examples({ examples, of }: { examples: readonly string[]; of: number }): ReactNode {
  const t = useTranslations('lexicons.upload');
  const rest = of - examples.length;
  return (
    <small>
      {examples.join(', ')}
      {rest > 0 && ` ${t('more', { count: rest })}`}
    </small>
  );
}

/** What became of the lines of an uploaded list. */
export function LinesRead({ list }: { list: UploadedLexicon }): ReactNode {
  const t = useTranslations('lexicons.upload');
  const { dropped, annotated, repeatedEntries } = list;
  return (
    <>
      {dropped.length === 0 && <p className="muted">{t('nothingDropped')}</p>}
      {dropped.map(({ reason, count, entries }) => (
        <Disclosure key={reason} summary={t('dropped', { count, reason: t(`reasons.${reason}`) })}>
          <Examples examples={entries.map((entry) => t('entry', entry))} of={count} />
        </Disclosure>
      ))}
      {repeatedEntries > 0 && <p className="muted">{t('repeats', { count: repeatedEntries })}</p>}
      {annotated.map(({ kind, count, entry, line }) => (
        <p key={kind} className="muted">
          {t(`annotated.${kind}`, { count })} {t('example', { entry, line })}
        </p>
      ))}
    </>
  );
}

/** How an uploaded list differs from the one in use. */
export function ListChanges({ changes }: { changes: UploadedLexicon['changes'] }): ReactNode {
  const t = useTranslations('lexicons.upload.changes');
  if (!changes) return null;
  return (
    <>
      <p>{t('kept', { count: changes.kept })}</p>
      {(['added', 'removed'] as const).map((kind) => {
        const { count, words } = changes[kind];
        return (
          count > 0 && (
            <Disclosure key={kind} summary={t(kind, { count })}>
              <Examples examples={words} of={count} />
            </Disclosure>
          )
        );
      })}
    </>
  );
}
