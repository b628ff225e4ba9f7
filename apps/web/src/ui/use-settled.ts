import { useEffect, useState } from 'react';

/** A value once it has stopped changing, so that typing does not ask the API at every key. */
export function useSettled<Value>(value: Value, delayMs = 150): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
