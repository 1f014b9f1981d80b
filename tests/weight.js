import { gzipSync } from 'node:zlib';

/** The gzipped bytes of all the JavaScript that a link loads, inline scripts included. */
export async function scriptWeight(page, link) {
  const bodies = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') bodies.push(response.body());
  });
  await page.goto(link, { waitUntil: 'networkidle' });
  await page.locator('[data-cell]').first().waitFor();
  const inline = await page.locator('script:not([src])').allTextContents();
  const sizes = [...(await Promise.all(bodies)), inline.join('')].map(
    (body) => gzipSync(body).length,
  );
  return sizes.reduce((sum, size) => sum + size);
}
