import { serve } from '../server.js';
import { boxFont } from './fonts';

// The site is tested under a sub-path, where a link to "/" would break.
export default async function serveBuild() {
  const server = await serve({ '/course/dp': 'build' });
  process.env.TEST_SITE = `${server.origin}/course/dp/`;
  process.env.TEST_FONT = boxFont();
  return server.close;
}
