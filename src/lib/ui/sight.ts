import type { Attachment } from 'svelte/attachments';

/** Says whether an element is on screen, or near enough that it should get ready. */
export function watchSight(onchange: (inSight: boolean) => void): Attachment {
  return (element) => {
    const observer = new IntersectionObserver(
      (entries) => onchange(entries[entries.length - 1].isIntersecting),
      { rootMargin: '80px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  };
}
