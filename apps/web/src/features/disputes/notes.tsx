import type { Dispute } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { TextArea, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Disclosure, Row } from '../../ui/layout.js';
import { Badge, ErrorNotice } from '../../ui/notice.js';
import { Loading } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { nameOf } from '../players/index.js';
import { DisputeText } from '../rulings/index.js';
import styles from './disputes.module.css';

/** Answers, photos and the request for appeal, with the forms that add them. */
export function Notes({ dispute }: { dispute: Dispute }): ReactNode {
  const t = useTranslations('disputes.notes');
  const { id, notes, names, hidden, may } = dispute;
  return (
    <>
      {notes.length > 0 && (
        <Card title={t('title')} flush>
          <ul className={styles.list}>
            {notes.map(({ kind, by, time, text, photo }, at) => {
              const name = nameOf(names, by ?? undefined);
              return (
                <li key={at}>
                  <Row>
                    <strong>{name}</strong>
                    <small className="muted">
                      <Time value={time} />
                    </small>
                    {kind === 'appeal' && <Badge tone="warning">{t('appeal')}</Badge>}
                  </Row>
                  {kind !== 'photo' && <DisputeText text={text} hidden={hidden} />}
                  {kind === 'photo' && !photo && <p className="muted">{t('photoHidden')}</p>}
                  {photo && (
                    <a href={photo} target="_blank" rel="noreferrer">
                      <img src={photo} alt={t('photoBy', { name })} />
                    </a>
                  )}
                </li>
              );
            })}
          </ul>
        </Card>
      )}
      {may.answer && (
        <Card>
          <Disclosure summary={t('respond')}>
            <NoteForm id={id} route="answers" />
            <PhotoField id={id} />
          </Disclosure>
        </Card>
      )}
      {may.requestAppeal && (
        <Card>
          <Disclosure summary={t('requestAppeal')}>
            <NoteForm id={id} route="appeal-request" />
          </Disclosure>
        </Card>
      )}
    </>
  );
}

function NoteForm({ id, route }: { id: string; route: 'answers' | 'appeal-request' }): ReactNode {
  const t = useTranslations(`disputes.notes.${route}`);
  const [text, setText] = useState('');
  const send = useAction(
    (api) => api.post(`/disputes/{id}/${route}`, { path: { id }, body: { text } }),
    {
      refreshes: ['/disputes'],
      onSuccess: () => setText(''),
    },
  );
  return (
    <Form onSubmit={() => send.mutate()}>
      <TextArea
        label={t('label')}
        required
        maxLength={2000}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <ErrorNotice error={send.error} />
      <Row>
        <Button type="submit" busy={send.isPending}>
          {t('submit')}
        </Button>
      </Row>
    </Form>
  );
}

function PhotoField({ id }: { id: string }): ReactNode {
  const t = useTranslations('disputes.notes');
  const send = useAction(
    (api, body: File) => api.post('/disputes/{id}/photos', { path: { id }, body }),
    {
      refreshes: ['/disputes'],
    },
  );
  return (
    <>
      <TextField
        label={t('photo')}
        hint={t('photoHint')}
        type="file"
        accept="image/jpeg,image/png,image/webp"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) send.mutate(file, { onSettled: () => (target.value = '') });
        }}
      />
      {send.isPending && <Loading />}
      <ErrorNotice error={send.error} />
    </>
  );
}
