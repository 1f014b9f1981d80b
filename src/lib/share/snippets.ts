/** Tall enough for a figure at any width from 320 px. */
const EMBED_HEIGHT = 740;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|&$~]/g, '\\$&');
}

export function markdownLink(title: string, url: string): string {
  return `[${escapeMarkdown(title)}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}

export function iframeSnippet(title: string, url: string): string {
  const source = url.replaceAll('&', '&amp;').replaceAll('"', '%22');
  return `<iframe src="${source}" title="${escapeHtml(title)}" width="100%" height="${EMBED_HEIGHT}" style="border:0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
}
