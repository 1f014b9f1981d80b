import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  // Lessons reach Svelte through the mdsvex plugin in src/lib/markdown.
  extensions: ['.svelte', '.md'],
  compilerOptions: {
    // SvelteKit's own generated code is not ours to mend.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter(),
    paths: { relative: true },
    prerender: {
      handleMissingId: ({ id, message }) => {
        // A fragment with "=" holds a figure's state and names no element.
        if (!id.includes('=')) throw new Error(message);
      },
    },
  },
};
