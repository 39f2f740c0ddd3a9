/** @jsxImportSource preact */
import { createContext, type VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';

/** Whether the page has lost its connection to Troupe. */
export const OutageContext = createContext(false);

/** Why the last action failed. An outage that ends takes its complaints with it. */
export function useComplaint(): [string | undefined, (text: string | undefined) => void] {
  const isLost = useContext(OutageContext);
  const [text, setText] = useState<string>();
  useEffect(() => (isLost ? () => setText(undefined) : undefined), [isLost]);
  return [text, setText];
}

export function Complaint({ text }: { text: string | undefined }): VNode {
  return (
    <p class="complaint" role="alert" hidden={!text}>
      {text}
    </p>
  );
}
