import { useRef, type RefObject } from 'react';

/** Edits that share a merge key are one undo step. Renew it as each gesture begins. */
export function useMergeKey(): [key: RefObject<string>, renew: () => void] {
  const key = useRef(crypto.randomUUID());
  return [key, () => void (key.current = crypto.randomUUID())];
}
