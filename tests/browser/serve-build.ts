import { serve } from '../server.js';

// The site is tested under a sub-path, where a link to "/" would break.
export default async function serveBuild() {
  const server = await serve({ '/course/dp': 'build' });
  process.env.TEST_SITE = `${server.origin}/course/dp/`;
  return server.close;
}
