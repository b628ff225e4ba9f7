import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { TextField } from '../../ui/field.js';
import { useUrlParams } from '../../ui/use-url-params.js';

/** A field kept in the address. The address lags behind the keys, so it never overrules typing. */
export function AddressField({
  name,
  ...props
}: ComponentProps<typeof TextField> & { name: string }): ReactNode {
  const [params, setParams] = useUrlParams();
  const value = params[name] ?? '';
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  const [initial] = useState(value);
  return (
    <TextField
      {...props}
      ref={input}
      defaultValue={initial}
      onChange={({ target }) => setParams({ [name]: target.value })}
    />
  );
}
