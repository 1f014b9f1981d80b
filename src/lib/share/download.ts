/** Sharp on a high-density screen or a slide. */
const PNG_SCALE = 2;

export function downloadSvg(svg: string, name: string): void {
  save(urlOf(svg), `${name}.svg`);
}

export async function downloadPng(svg: string, name: string): Promise<void> {
  const image = new Image();
  image.src = urlOf(svg);
  await image.decode();
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  save(canvas.toDataURL('image/png'), `${name}.png`);
}

function save(href: string, download: string): void {
  Object.assign(document.createElement('a'), { href, download }).click();
}

function urlOf(svg: string): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
}
