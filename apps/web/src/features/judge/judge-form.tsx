'use client';

import type { Judgement } from '@istaka/contracts';
import { Check, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { useAction, type ActionApi } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { ErrorNotice } from '../../ui/notice.js';
import styles from './judge.module.css';

const MAX_WORDS = 16;

type Submit = (api: ActionApi, words: string[]) => Promise<Judgement>;

const byCurrentList: Submit = (api, words) => api.post('/judgements', { body: { words } });

/** Several words, one verdict. Needs the `judge` messages. */
export function JudgeForm({ submit = byCurrentList }: { submit?: Submit }): ReactNode {
  const t = useTranslations('judge');
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const judge = useAction(submit);
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const tooMany = words.length > MAX_WORDS;
  // A verdict must never stand beside other words than its own.
  const retype = (typed: string): void => {
    setText(typed);
    judge.reset();
  };
  const verdict = judge.data;
  return (
    <Form onSubmit={() => words.length > 0 && !tooMany && judge.mutate(words)}>
      <div className={styles.words}>
        <TextField
          ref={field}
          label={t('words')}
          hint={t('hint')}
          error={tooMany && t('tooMany', { count: MAX_WORDS })}
          value={text}
          onChange={({ target }) => retype(target.value)}
          required
          autoFocus
          lang="tr"
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="go"
        />
      </div>
      <Button type="submit" variant="primary" busy={judge.isPending}>
        {t('submit')}
      </Button>
      <ErrorNotice error={judge.error} />
      <div role="status">
        {verdict && (
          <div className={styles.verdict} data-valid={verdict.valid}>
            {verdict.valid ? <Check /> : <X />}
            <strong>{t(verdict.valid ? 'valid' : 'invalid')}</strong>
            <p className="word">{verdict.words.join(' · ')}</p>
            <p>{t(verdict.valid ? 'listed' : 'unlisted', { count: verdict.words.length })}</p>
            <small>{t('list', { hash: verdict.lexicon.slice(0, 12) })}</small>
          </div>
        )}
      </div>
      {verdict && (
        <Button
          onClick={() => {
            retype('');
            field.current?.focus();
          }}
        >
          {t('again')}
        </Button>
      )}
    </Form>
  );
}
