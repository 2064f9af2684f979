// npm starts a script in the repository's root, but paths on the command line start where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../packages/cli/dist/tfshape.cjs');
