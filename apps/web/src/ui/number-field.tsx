import type { ReactNode } from 'react';
import { TextField } from './field.js';

interface NumberProps {
  label: string;
  hint?: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** An emptied field is NaN until it is filled again; the form does not submit meanwhile. */
export function NumberField({ value, onChange, ...props }: NumberProps): ReactNode {
  return (
    <TextField
      {...props}
      type="number"
      required
      value={Number.isNaN(value) ? '' : value}
      onChange={({ target }) => onChange(target.valueAsNumber)}
    />
  );
}

interface OptionalNumberProps extends Omit<NumberProps, 'value' | 'onChange'> {
  value: number | null;
  onChange: (value: number | null) => void;
}

export function OptionalNumberField({ value, onChange, ...props }: OptionalNumberProps): ReactNode {
  return (
    <TextField
      {...props}
      type="number"
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value === '' ? null : target.valueAsNumber)}
    />
  );
}
