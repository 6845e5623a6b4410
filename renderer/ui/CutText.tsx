import type { ReactNode } from 'react';

/** Text that loses its middle when it is too long, since names and paths differ at their ends. */
export function CutText({
  text,
  kept,
  className = '',
}: {
  readonly text: string;
  /** The most characters that the end may have. */ readonly kept: number;
  readonly className?: string;
}): ReactNode {
  const letters = [...text];
  const end = letters.slice(-kept).join('');
  // The end begins at a word, where it can.
  const tail =
    letters.length <= kept
      ? text
      : (/(?<=[_\- /]).+/u.exec(letters.slice(-kept - 1).join(''))?.[0] ?? end);
  return (
    <span className={`cut-text ${className}`}>
      <span>{text.slice(0, text.length - tail.length)}</span>
      <span>{tail}</span>
    </span>
  );
}
