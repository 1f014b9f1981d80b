const given = process.env.SITE_URL;

/** Where the site will be hosted, with a final slash, if the build was told. */
export const siteUrl: string | undefined = given
  ? new URL(given.replace(/\/*$/, '/')).href
  : undefined;
