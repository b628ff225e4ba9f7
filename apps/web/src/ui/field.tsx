import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './field.module.css';

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  /** Keeps the label for screen readers only, as in a table's cell. */
  hideLabel?: boolean;
}

type ControlProps = Pick<
  ComponentProps<'input'>,
  'id' | 'className' | 'aria-describedby' | 'aria-invalid'
>;

function Field({
  label,
  hint,
  error,
  hideLabel,
  children,
}: Labelled & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-describedby': note ? `${id}note` : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {note && (
        <p id={`${id}note`} className={error ? styles.error : styles.hint}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  error,
  hideLabel,
  ...props
}: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Field {...{ label, hint, error, hideLabel }}>
      {(control) => <input {...control} {...props} />}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  error,
  hideLabel,
  ...props
}: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field {...{ label, hint, error, hideLabel }}>
      {(control) => <textarea rows={4} {...control} {...props} />}
    </Field>
  );
}

interface SelectProps<Value extends string>
  extends Labelled, Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({
  label,
  hint,
  error,
  hideLabel,
  options,
  onChange,
  ...props
}: SelectProps<Value>): ReactNode {
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option.value);
  };
  return (
    <Field {...{ label, hint, error, hideLabel }}>
      {(control) => (
        <select {...control} {...props} onChange={(event) => choose(event.target.selectedIndex)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({
  label,
  hint,
  ...props
}: Pick<Labelled, 'label' | 'hint'> & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.check}>
      <input type="checkbox" {...props} />
      <span>
        {label}
        {hint && <span className={styles.hint}>{hint}</span>}
      </span>
    </label>
  );
}
