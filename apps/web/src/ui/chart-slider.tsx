import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';

const PAGE = 10;

interface Props extends Omit<ComponentProps<'div'>, 'onChange'> {
  label: string;
  count: number;
  /** The index of the point that is marked, and what the chart says there. */
  marked: number;
  readout: string;
  onChange: (index: number) => void;
}

/** A chart whose mark the keyboard moves from point to point, and a screen reader reads out. */
export function ChartSlider({
  label,
  count,
  marked,
  readout,
  onChange,
  ...rest
}: Props): ReactNode {
  const last = count - 1;
  const moveByKey = (event: KeyboardEvent): void => {
    const target = {
      ArrowLeft: marked - 1,
      ArrowDown: marked - 1,
      ArrowRight: marked + 1,
      ArrowUp: marked + 1,
      PageDown: marked - PAGE,
      PageUp: marked + PAGE,
      Home: 0,
      End: last,
    }[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onChange(Math.max(0, Math.min(last, target)));
  };
  return (
    <div
      {...rest}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={marked}
      aria-valuetext={readout}
      onKeyDown={moveByKey}
    />
  );
}
