import type { Attachment } from 'svelte/attachments';

/** The boxes of text as the page came, before any script has drawn. See text-runs.ts. */
const delivered = document.querySelectorAll('.lesson-text');

/** Svelte keeps those boxes, unless a host or an extension changed the page and it starts afresh. */
export function keepText(index: number): Attachment {
  return (box) => {
    if (box !== delivered[index]) box.replaceChildren(...delivered[index].childNodes);
  };
}
