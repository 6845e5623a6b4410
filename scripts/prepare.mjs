// npm runs this before it packs, and when it installs from a git URL: dist/ is not in git.
if (!process.env.UNDERCROFT_SKIP_PREPARE) await import('./build.mjs');
