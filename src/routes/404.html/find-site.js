// This page is served for a wrong address at any depth, so it looks upward for the site's folder.
const links = [...document.links];
for (let folder = new URL('.', location.href); ; folder = new URL('..', folder)) {
  const response = await fetch(new URL('_app/version.json', folder), { method: 'HEAD' });
  if (response.ok)
    for (const link of links) link.href = new URL(link.dataset.path ?? '', folder).href;
  if (response.ok || folder.pathname === '/') break;
}
export {};
